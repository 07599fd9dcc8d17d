
use builtin;
use str;

set edit:completion:arg-completer[townstead] = {|@words|
    fn spaces {|n|
        builtin:repeat $n ' ' | str:join ''
    }
    fn cand {|text desc|
        edit:complex-candidate $text &display=$text' '(spaces (- 14 (wcswidth $text)))$desc
    }
    var command = 'townstead'
    for word $words[1..-1] {
        if (str:has-prefix $word '-') {
            break
        }
        set command = $command';'$word
    }
    var completions = [
        &'townstead'= {
            cand --color 'When to use colour'
            cand -h 'Print help'
            cand --help 'Print help'
            cand -V 'Print version'
            cand --version 'Print version'
            cand check 'Find mistakes, and lines that can never be said'
            cand simulate 'Run whole villages, and report coverage, drift and repetition'
            cand sample 'Read dialogues'
            cand explain 'Tell all about one part, pool or rule'
            cand village 'Follow one village day by day: its story, and how soon a player tires of the talk'
            cand diff 'Review what a change does to the talk'
            cand translate 'See how much is translated, and pass sheets to and from translators'
            cand init 'Start a pack, with editor settings and checks for GitHub'
            cand schema 'Print or write the JSON Schemas of the pack files'
            cand completions 'Print a completion script for a shell'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'townstead;check'= {
            cand --format 'How to print the findings'
            cand --deny 'Fail on warnings too'
            cand --baseline 'Let the findings in this file pass, or `none` [default: the one that townstead.toml names]'
            cand --base 'What lies under your packs: the path of the mod''s jar, `builtin` or `none`'
            cand --mods 'The installed mods, or `none` [default: each mod may be there or not]'
            cand --config 'The configuration [default: the nearest townstead.toml]'
            cand --color 'When to use colour'
            cand --fix 'First fix what can be fixed without changing your meaning'
            cand --diff 'Only show what --fix would change; exits with 1 if that is anything'
            cand --watch 'Check again whenever a file is saved'
            cand --write-baseline 'Record today''s findings in the baseline, so that only new ones fail'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'townstead;simulate'= {
            cand --conversations 'How many conversations to run'
            cand --samples 'How many dialogues to show [default: 3, and 12 on the page]'
            cand --show 'Print these sections in full, instead of the overview'
            cand --top 'How many rows each list shows [default: up to 3 in the overview, 5 in Markdown, else 10]'
            cand --html 'Also write the whole report as one page that works offline'
            cand --format 'How to print the report'
            cand --min-coverage 'The least share of your living parts that must be said, such as 0.9 or 90%'
            cand --max-dead 'The most dead parts'
            cand --max-drift 'The largest share of thread steps that may leave the thread'
            cand --max-repeats 'The largest share of spoken parts that may be repeats'
            cand --scenario 'A TOML file that pins the place, the moment or the people'
            cand --seed 'A number, or `random`'
            cand --threads 'How many threads to use; the result is the same [default: one for each core]'
            cand --base 'What lies under your packs: the path of the mod''s jar, `builtin` or `none`'
            cand --mods 'The installed mods, or `none` [default: each mod may be there or not]'
            cand --config 'The configuration [default: the nearest townstead.toml]'
            cand --color 'When to use colour'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'townstead;sample'= {
            cand --count 'How many dialogues to print'
            cand --replay 'Print the dialogue that has this seed; use the same packs and scenario'
            cand --locale 'The language to read in, such as de_de'
            cand --topic 'Only dialogues on this topic'
            cand --culture 'Only dialogues in which someone of this culture speaks'
            cand --part 'Only dialogues that say this part: its key, its line id, words of its text, or file:line'
            cand --format 'How to print them'
            cand --scenario 'A TOML file that pins the place, the moment or the people'
            cand --seed 'A number, or `random`'
            cand --threads 'How many threads to use; the result is the same [default: one for each core]'
            cand --base 'What lies under your packs: the path of the mod''s jar, `builtin` or `none`'
            cand --mods 'The installed mods, or `none` [default: each mod may be there or not]'
            cand --config 'The configuration [default: the nearest townstead.toml]'
            cand --color 'When to use colour'
            cand --trace 'Show each line''s move, parts, thread, interest and mood'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'townstead;explain'= {
            cand --conversations 'How many conversations the frequencies come from'
            cand --top 'How many rows each list shows'
            cand --format 'How to print it'
            cand --scenario 'A TOML file that pins the place, the moment or the people'
            cand --seed 'A number, or `random`'
            cand --threads 'How many threads to use; the result is the same [default: one for each core]'
            cand --base 'What lies under your packs: the path of the mod''s jar, `builtin` or `none`'
            cand --mods 'The installed mods, or `none` [default: each mod may be there or not]'
            cand --config 'The configuration [default: the nearest townstead.toml]'
            cand --color 'When to use colour'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'townstead;village'= {
            cand --days 'How many days to follow; with --resume, how many more'
            cand --villagers 'How many villagers to draw [default: 14 to 22]'
            cand --transcript 'Show the conversations that the player read on a day, or on days such as 3-5'
            cand --log 'Show the relationship log of a day, or of days such as 3-5'
            cand --top 'How many rows each list shows'
            cand --format 'How to print the report'
            cand --html 'Also write one page with the relationship graph and the freshness curve'
            cand --save 'Save the village as it is after the last day'
            cand --resume 'Carry on with a saved village'
            cand --scenario 'A TOML file that pins the place, the moment or the people'
            cand --seed 'A number, or `random`'
            cand --threads 'How many threads to use; the result is the same [default: one for each core]'
            cand --base 'What lies under your packs: the path of the mod''s jar, `builtin` or `none`'
            cand --mods 'The installed mods, or `none` [default: each mod may be there or not]'
            cand --config 'The configuration [default: the nearest townstead.toml]'
            cand --color 'When to use colour'
            cand --force 'Save even over another saved village, or while a file of the packs does not load'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'townstead;diff'= {
            cand --conversations 'How many conversations to run on each side'
            cand --margin 'How much worse than its noise a figure may get, such as 2% for two points'
            cand --top 'How many rows each list shows, and how many dialogues'
            cand --format 'How to print the review'
            cand --scenario 'A TOML file that pins the place, the moment or the people'
            cand --seed 'A number, or `random`'
            cand --threads 'How many threads to use; the result is the same [default: one for each core]'
            cand --base 'What lies under your packs: the path of the mod''s jar, `builtin` or `none`'
            cand --mods 'The installed mods, or `none` [default: each mod may be there or not]'
            cand --config 'The configuration [default: the nearest townstead.toml]'
            cand --color 'When to use colour'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'townstead;translate'= {
            cand --color 'When to use colour'
            cand -h 'Print help'
            cand --help 'Print help'
            cand status 'How much each language has, and which missing keys players hear most'
            cand export 'Write a CSV sheet for a translator'
            cand import 'Merge a translator''s sheet into the lang files'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'townstead;translate;status'= {
            cand --locale 'The languages to report on, such as de_de [default: all that have a lang file]'
            cand --top 'How many missing keys to show for each'
            cand --format 'How to print the report'
            cand --conversations 'How many conversations to listen to'
            cand --scenario 'A TOML file that pins the place, the moment or the people'
            cand --seed 'A number, or `random`'
            cand --threads 'How many threads to use; the result is the same [default: one for each core]'
            cand --base 'What lies under your packs: the path of the mod''s jar, `builtin` or `none`'
            cand --mods 'The installed mods, or `none` [default: each mod may be there or not]'
            cand --config 'The configuration [default: the nearest townstead.toml]'
            cand --color 'When to use colour'
            cand --include-base 'Take in the lines of the mod''s jar, given with --base, as well as your own'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'townstead;translate;export'= {
            cand --locale 'The language to translate into, such as de_de'
            cand -o 'The file to write [default: LOCALE.csv]'
            cand --out 'The file to write [default: LOCALE.csv]'
            cand --separator 'What stands between cells; Excel wants a semicolon where decimals have a comma'
            cand --conversations 'How many conversations to listen to'
            cand --scenario 'A TOML file that pins the place, the moment or the people'
            cand --seed 'A number, or `random`'
            cand --threads 'How many threads to use; the result is the same [default: one for each core]'
            cand --base 'What lies under your packs: the path of the mod''s jar, `builtin` or `none`'
            cand --mods 'The installed mods, or `none` [default: each mod may be there or not]'
            cand --config 'The configuration [default: the nearest townstead.toml]'
            cand --color 'When to use colour'
            cand --missing 'Only the keys that have no translation yet'
            cand --force 'Replace a sheet even if it holds work that has not been imported'
            cand --include-base 'Take in the lines of the mod''s jar, given with --base, as well as your own'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'townstead;translate;import'= {
            cand --locale 'The sheet''s language [default: the one that it was exported for]'
            cand --format 'How to print the report'
            cand --base 'What lies under your packs: the path of the mod''s jar, `builtin` or `none`'
            cand --mods 'The installed mods, or `none` [default: each mod may be there or not]'
            cand --config 'The configuration [default: the nearest townstead.toml]'
            cand --color 'When to use colour'
            cand --force 'Let an edited cell win even where the lang file has changed too'
            cand --dry-run 'Say what would be written, and write nothing'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'townstead;translate;help'= {
            cand status 'How much each language has, and which missing keys players hear most'
            cand export 'Write a CSV sheet for a translator'
            cand import 'Merge a translator''s sheet into the lang files'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'townstead;translate;help;status'= {
        }
        &'townstead;translate;help;export'= {
        }
        &'townstead;translate;help;import'= {
        }
        &'townstead;translate;help;help'= {
        }
        &'townstead;init'= {
            cand --starter 'The dialogue to start from [default: lines, or none if the folder has dialogue already]'
            cand --namespace 'The name of your folder under data/ [default: from the project folder''s name]'
            cand --color 'When to use colour'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'townstead;schema'= {
            cand --out 'Write the schemas into this folder instead of printing'
            cand --color 'When to use colour'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'townstead;completions'= {
            cand --color 'When to use colour'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'townstead;help'= {
            cand check 'Find mistakes, and lines that can never be said'
            cand simulate 'Run whole villages, and report coverage, drift and repetition'
            cand sample 'Read dialogues'
            cand explain 'Tell all about one part, pool or rule'
            cand village 'Follow one village day by day: its story, and how soon a player tires of the talk'
            cand diff 'Review what a change does to the talk'
            cand translate 'See how much is translated, and pass sheets to and from translators'
            cand init 'Start a pack, with editor settings and checks for GitHub'
            cand schema 'Print or write the JSON Schemas of the pack files'
            cand completions 'Print a completion script for a shell'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'townstead;help;check'= {
        }
        &'townstead;help;simulate'= {
        }
        &'townstead;help;sample'= {
        }
        &'townstead;help;explain'= {
        }
        &'townstead;help;village'= {
        }
        &'townstead;help;diff'= {
        }
        &'townstead;help;translate'= {
            cand status 'How much each language has, and which missing keys players hear most'
            cand export 'Write a CSV sheet for a translator'
            cand import 'Merge a translator''s sheet into the lang files'
        }
        &'townstead;help;translate;status'= {
        }
        &'townstead;help;translate;export'= {
        }
        &'townstead;help;translate;import'= {
        }
        &'townstead;help;init'= {
        }
        &'townstead;help;schema'= {
        }
        &'townstead;help;completions'= {
        }
        &'townstead;help;help'= {
        }
    ]
    $completions[$command]
}
