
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
            cand init 'Make a new pack, with a few lines to start from'
            cand check 'Find mistakes, and lines that villagers can never say'
            cand sample 'Read some conversations, as players would see them'
            cand proofread 'Read each of your lines after what it follows, and keep apart those that make no sense together'
            cand simulate 'Run many conversations, to see which lines repeat and what to write next'
            cand explain 'Find out when a line is said, what a pool is for, or what a rule means'
            cand village 'Follow one village day by day, to see how soon a player hears the same lines again'
            cand diff 'Compare two versions of a pack, to see what changes for players'
            cand translate 'See how much is translated, and send sheets to translators'
            cand rename 'Give a line, pool, topic or anything else a new name, in every file that has it'
            cand pack 'Check a pack, and make a zip of it that the game loads'
            cand schema 'Get the JSON Schemas that let an editor check pack files as you type'
            cand lsp 'Give an editor findings, suggestions and more as you type. The editor runs this for you'
            cand completions 'Print a script that lets the Tab key complete townstead''s commands'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'townstead;init'= {
            cand --starter 'The dialogue to start from [default: lines, or none if the folder has dialogue already]'
            cand --namespace 'The name of your folder under data/ [default: from the project folder''s name]'
            cand --color 'When to use colour'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'townstead;check'= {
            cand --format 'How to print the findings'
            cand --deny 'Fail on warnings too, and not only on errors'
            cand --baseline 'Hide the old findings that are listed in this file. `none` shows them all [default: the baseline in townstead.toml]'
            cand --base 'The dialogue that your packs add to. Give the path of the mod''s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]'
            cand --mods 'The other mods that players have, or `none` [default: players may have any mod, or not have it]'
            cand --config 'The settings file [default: townstead.toml in this folder, or in a folder above it]'
            cand --color 'When to use colour'
            cand --fix 'Fix the mistakes that are safe to fix automatically, and then check. This changes your files'
            cand --diff 'Show what --fix would change, and change nothing. The exit status is 1 if there is something to fix'
            cand --watch 'Keep running, and check again each time you save a file'
            cand --write-baseline 'List today''s findings in a baseline file, so that later checks show only new ones'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'townstead;sample'= {
            cand --count 'How many conversations to show'
            cand --replay 'Show the conversation with this seed again. It needs the same packs and scenario as before'
            cand --locale 'The language to read in, such as de_de'
            cand --topic 'Show only conversations about this topic'
            cand --culture 'Show only conversations in which someone of this culture speaks'
            cand --part 'Show only conversations with this line. Name it by its id, its key, some of its words in quotes, or as file.json:12'
            cand --why 'Say what kept this line out of each conversation. Name it as for --part'
            cand --format 'How to print the conversations'
            cand --speaker 'Who starts the talk, such as senior,hungry. Give a stage, gender, personality, culture, profession, need or persona, with commas between'
            cand --listener 'Whom they talk to, in the same words'
            cand --weather 'clear, rain, snow or thunder'
            cand --time 'day or night'
            cand --venue 'The venue at which they meet'
            cand --scenario 'A TOML file in which you choose the place, the time or the villagers'
            cand --seed 'A number, or `random`. The same number always gives the same villages'
            cand --threads 'How many processor cores to use. This changes only the speed [default: all of them]'
            cand --base 'The dialogue that your packs add to. Give the path of the mod''s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]'
            cand --mods 'The other mods that players have, or `none` [default: players may have any mod, or not have it]'
            cand --config 'The settings file [default: townstead.toml in this folder, or in a folder above it]'
            cand --color 'When to use colour'
            cand --trace 'Show how each line was made: its move, parts, topic, thread, mood and interest'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'townstead;proofread'= {
            cand --part 'Only this line. Give its key, its id, or a few of its words'
            cand --top 'How many pools to show for each line, and how many lines for each pool [default: 4, or all with --part]'
            cand --html 'Save a web page on which to judge the pairs, such as proofread.html'
            cand --accept 'Say that this line makes sense: after all that you have not judged yet, or only after what --after names'
            cand --reject 'Say that this line makes no sense after what --after names'
            cand --after 'The earlier line, or a whole pool. You can give this several times'
            cand --import 'Take in the judgements that you downloaded from the page'
            cand --conversations 'How many conversations to listen to. More of them find rarer pairs [default: 350000, or 50000 for each trial of --apply]'
            cand --format 'How to print the result'
            cand --scenario 'A TOML file in which you choose the place, the time or the villagers'
            cand --seed 'A number, or `random`. The same number always gives the same villages'
            cand --threads 'How many processor cores to use. This changes only the speed [default: all of them]'
            cand --base 'The dialogue that your packs add to. Give the path of the mod''s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]'
            cand --mods 'The other mods that players have, or `none` [default: players may have any mod, or not have it]'
            cand --config 'The settings file [default: townstead.toml in this folder, or in a folder above it]'
            cand --color 'When to use colour'
            cand --all 'Also show the pairs that you have judged'
            cand --ask 'Go through the new pairs, and judge each with one key'
            cand --apply 'Add conditions to your lines, so that rejected pairs are no longer said. This changes your files'
            cand --diff 'With --apply: show what would change, and change nothing'
            cand --allow-rarer 'With --apply: also add conditions that make a line far rarer'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'townstead;simulate'= {
            cand --conversations 'How many conversations to run'
            cand --samples 'How many example conversations to show [default: 1, or 3 in JSON, or 12 with --html]'
            cand --show 'Show these sections in full, instead of the short report'
            cand --top 'How many items to show in each list [default: up to 3, or 10 with --show or --html, or 5 with --show in Markdown]'
            cand --html 'Also save the whole report as a web page, such as report.html'
            cand --format 'How to print the report'
            cand --min-coverage 'Fail if less than this share of your parts is said, such as 90%. Dead parts do not count'
            cand --max-dead 'Fail if more than this many parts can never be said'
            cand --max-drift 'Fail if villagers change thread more often than this, such as 40%'
            cand --max-repeats 'Fail if more than this share of what villagers say is a repeat, such as 15%. Set pieces count too'
            cand --scenario 'A TOML file in which you choose the place, the time or the villagers'
            cand --seed 'A number, or `random`. The same number always gives the same villages'
            cand --threads 'How many processor cores to use. This changes only the speed [default: all of them]'
            cand --base 'The dialogue that your packs add to. Give the path of the mod''s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]'
            cand --mods 'The other mods that players have, or `none` [default: players may have any mod, or not have it]'
            cand --config 'The settings file [default: townstead.toml in this folder, or in a folder above it]'
            cand --color 'When to use colour'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'townstead;explain'= {
            cand --kind 'Which kind of thing you mean, if several have the same id'
            cand --conversations 'How many conversations to run, to count how often it is said'
            cand --top 'How many items to show in each list'
            cand --format 'How to print the answer'
            cand --scenario 'A TOML file in which you choose the place, the time or the villagers'
            cand --seed 'A number, or `random`. The same number always gives the same villages'
            cand --threads 'How many processor cores to use. This changes only the speed [default: all of them]'
            cand --base 'The dialogue that your packs add to. Give the path of the mod''s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]'
            cand --mods 'The other mods that players have, or `none` [default: players may have any mod, or not have it]'
            cand --config 'The settings file [default: townstead.toml in this folder, or in a folder above it]'
            cand --color 'When to use colour'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'townstead;village'= {
            cand --days 'How many days to follow the village. With --resume, these days are added'
            cand --villagers 'How many villagers live there [default: 14 to 22]'
            cand --transcript 'Show the conversations that the player read on these days, such as 3 or 3-5'
            cand --log 'Show who met, and how their feelings changed, on these days, such as 3 or 3-5'
            cand --locale 'The language in which to show the lines, such as de_de'
            cand --top 'How many items to show in each list'
            cand --format 'How to print the report'
            cand --html 'Also save a web page with pictures of the relationships and the repetition'
            cand --save 'Save the village after the last day, so that you can continue later'
            cand --resume 'Continue with a village that --save wrote'
            cand --scenario 'A TOML file in which you choose the place, the time or the villagers'
            cand --seed 'A number, or `random`. The same number always gives the same villages'
            cand --threads 'How many processor cores to use. This changes only the speed [default: all of them]'
            cand --base 'The dialogue that your packs add to. Give the path of the mod''s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]'
            cand --mods 'The other mods that players have, or `none` [default: players may have any mod, or not have it]'
            cand --config 'The settings file [default: townstead.toml in this folder, or in a folder above it]'
            cand --color 'When to use colour'
            cand --force 'Save even if that replaces another saved village, or if one of your files does not load'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'townstead;diff'= {
            cand --conversations 'How many conversations to run with each version'
            cand --margin 'How much worse a figure may get before the change fails. 2% lets repeats go from 10% to 12%. Differences that come from chance do not count'
            cand --top 'How many items to show in each list, and how many example conversations'
            cand --format 'How to print the report'
            cand --scenario 'A TOML file in which you choose the place, the time or the villagers'
            cand --seed 'A number, or `random`. The same number always gives the same villages'
            cand --threads 'How many processor cores to use. This changes only the speed [default: all of them]'
            cand --base 'The dialogue that your packs add to. Give the path of the mod''s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]'
            cand --mods 'The other mods that players have, or `none` [default: players may have any mod, or not have it]'
            cand --config 'The settings file [default: townstead.toml in this folder, or in a folder above it]'
            cand --color 'When to use colour'
            cand --accept-damage 'Pass even if the change does damage. The report still shows the damage, marked as accepted'
            cand --only-settings 'Compare only townstead.toml, the baseline and the judgements, and fail if they let more pass than before'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'townstead;translate'= {
            cand --color 'When to use colour'
            cand -h 'Print help'
            cand --help 'Print help'
            cand status 'Show how much is translated, and which missing lines players see most often'
            cand export 'Make a sheet (a CSV file) for a translator to fill in'
            cand import 'Copy the translations from a finished sheet, or from a translation site''s file, into your lang files'
            cand english 'Write your English lines as one lang file, for a site such as Crowdin or Weblate'
            cand record 'Note which English your translations were made from, after you edit lang files by hand'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'townstead;translate;status'= {
            cand --locale 'The languages to report on, such as de_de [default: all that have a lang file]'
            cand --top 'How many missing translations to show for each language'
            cand --format 'How to print the report'
            cand --conversations 'How many conversations to run, to find out which lines are said most often'
            cand --scenario 'A TOML file in which you choose the place, the time or the villagers'
            cand --seed 'A number, or `random`. The same number always gives the same villages'
            cand --threads 'How many processor cores to use. This changes only the speed [default: all of them]'
            cand --base 'The dialogue that your packs add to. Give the path of the mod''s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]'
            cand --mods 'The other mods that players have, or `none` [default: players may have any mod, or not have it]'
            cand --config 'The settings file [default: townstead.toml in this folder, or in a folder above it]'
            cand --color 'When to use colour'
            cand --include-base 'Include the mod''s own lines too. This needs --base path/to/townstead.jar'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'townstead;translate;export'= {
            cand --locale 'The language to translate into, such as de_de'
            cand -o 'The file to write [default: LOCALE.csv]'
            cand --out 'The file to write [default: LOCALE.csv]'
            cand --separator 'The character between cells. If Excel shows each row in one cell, use semicolon'
            cand --conversations 'How many conversations to run, to find out which lines are said most often'
            cand --scenario 'A TOML file in which you choose the place, the time or the villagers'
            cand --seed 'A number, or `random`. The same number always gives the same villages'
            cand --threads 'How many processor cores to use. This changes only the speed [default: all of them]'
            cand --base 'The dialogue that your packs add to. Give the path of the mod''s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]'
            cand --mods 'The other mods that players have, or `none` [default: players may have any mod, or not have it]'
            cand --config 'The settings file [default: townstead.toml in this folder, or in a folder above it]'
            cand --color 'When to use colour'
            cand --custom-locale 'Use that name even if it looks like a mistake for one of Minecraft''s languages'
            cand --missing 'Leave out the lines whose translation needs no work'
            cand --force 'Replace an existing sheet, even if it has work that you have not imported. That work is lost'
            cand --include-base 'Include the mod''s own lines too. This needs --base path/to/townstead.jar'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'townstead;translate;import'= {
            cand --locale 'The sheet''s language [default: the one that it was exported for, or that a JSON file is named after]'
            cand --format 'How to print the report'
            cand --base 'The dialogue that your packs add to. Give the path of the mod''s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]'
            cand --mods 'The other mods that players have, or `none` [default: players may have any mod, or not have it]'
            cand --config 'The settings file [default: townstead.toml in this folder, or in a folder above it]'
            cand --color 'When to use colour'
            cand --force 'Use the sheet''s translation even if someone also changed that line in the lang file'
            cand --dry-run 'Show what would happen, and change no file'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'townstead;translate;english'= {
            cand -o 'The folder to write en_us.json into [default: translations]'
            cand --out 'The folder to write en_us.json into [default: translations]'
            cand --base 'The dialogue that your packs add to. Give the path of the mod''s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]'
            cand --mods 'The other mods that players have, or `none` [default: players may have any mod, or not have it]'
            cand --config 'The settings file [default: townstead.toml in this folder, or in a folder above it]'
            cand --color 'When to use colour'
            cand --check 'Write nothing, and fail if the file is out of date'
            cand --include-base 'Include the mod''s own lines too. This needs --base path/to/townstead.jar'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'townstead;translate;record'= {
            cand --accept 'Lines whose translation fits today''s English as it is. Give each one''s key, or the end of it'
            cand --locale 'The language of those translations'
            cand --base 'The dialogue that your packs add to. Give the path of the mod''s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]'
            cand --mods 'The other mods that players have, or `none` [default: players may have any mod, or not have it]'
            cand --config 'The settings file [default: townstead.toml in this folder, or in a folder above it]'
            cand --color 'When to use colour'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'townstead;translate;help'= {
            cand status 'Show how much is translated, and which missing lines players see most often'
            cand export 'Make a sheet (a CSV file) for a translator to fill in'
            cand import 'Copy the translations from a finished sheet, or from a translation site''s file, into your lang files'
            cand english 'Write your English lines as one lang file, for a site such as Crowdin or Weblate'
            cand record 'Note which English your translations were made from, after you edit lang files by hand'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'townstead;translate;help;status'= {
        }
        &'townstead;translate;help;export'= {
        }
        &'townstead;translate;help;import'= {
        }
        &'townstead;translate;help;english'= {
        }
        &'townstead;translate;help;record'= {
        }
        &'townstead;translate;help;help'= {
        }
        &'townstead;rename'= {
            cand --kind 'What OLD is, if several things have that name'
            cand --base 'The dialogue that your packs add to. Give the path of the mod''s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]'
            cand --mods 'The other mods that players have, or `none` [default: players may have any mod, or not have it]'
            cand --config 'The settings file [default: townstead.toml in this folder, or in a folder above it]'
            cand --color 'When to use colour'
            cand --dry-run 'Show what would change, and change nothing'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'townstead;pack'= {
            cand --out 'The zip to write [default: the name of the pack''s folder with .zip, in this folder]'
            cand --base 'The dialogue that your packs add to. Give the path of the mod''s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]'
            cand --mods 'The other mods that players have, or `none` [default: players may have any mod, or not have it]'
            cand --config 'The settings file [default: townstead.toml in this folder, or in a folder above it]'
            cand --color 'When to use colour'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'townstead;schema'= {
            cand --out 'Save the schemas in this folder, and do not print them'
            cand --color 'When to use colour'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'townstead;lsp'= {
            cand --color 'When to use colour'
            cand --stdio 'Some editors add this. The server always uses standard input and output'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'townstead;completions'= {
            cand --color 'When to use colour'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'townstead;help'= {
            cand init 'Make a new pack, with a few lines to start from'
            cand check 'Find mistakes, and lines that villagers can never say'
            cand sample 'Read some conversations, as players would see them'
            cand proofread 'Read each of your lines after what it follows, and keep apart those that make no sense together'
            cand simulate 'Run many conversations, to see which lines repeat and what to write next'
            cand explain 'Find out when a line is said, what a pool is for, or what a rule means'
            cand village 'Follow one village day by day, to see how soon a player hears the same lines again'
            cand diff 'Compare two versions of a pack, to see what changes for players'
            cand translate 'See how much is translated, and send sheets to translators'
            cand rename 'Give a line, pool, topic or anything else a new name, in every file that has it'
            cand pack 'Check a pack, and make a zip of it that the game loads'
            cand schema 'Get the JSON Schemas that let an editor check pack files as you type'
            cand lsp 'Give an editor findings, suggestions and more as you type. The editor runs this for you'
            cand completions 'Print a script that lets the Tab key complete townstead''s commands'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'townstead;help;init'= {
        }
        &'townstead;help;check'= {
        }
        &'townstead;help;sample'= {
        }
        &'townstead;help;proofread'= {
        }
        &'townstead;help;simulate'= {
        }
        &'townstead;help;explain'= {
        }
        &'townstead;help;village'= {
        }
        &'townstead;help;diff'= {
        }
        &'townstead;help;translate'= {
            cand status 'Show how much is translated, and which missing lines players see most often'
            cand export 'Make a sheet (a CSV file) for a translator to fill in'
            cand import 'Copy the translations from a finished sheet, or from a translation site''s file, into your lang files'
            cand english 'Write your English lines as one lang file, for a site such as Crowdin or Weblate'
            cand record 'Note which English your translations were made from, after you edit lang files by hand'
        }
        &'townstead;help;translate;status'= {
        }
        &'townstead;help;translate;export'= {
        }
        &'townstead;help;translate;import'= {
        }
        &'townstead;help;translate;english'= {
        }
        &'townstead;help;translate;record'= {
        }
        &'townstead;help;rename'= {
        }
        &'townstead;help;pack'= {
        }
        &'townstead;help;schema'= {
        }
        &'townstead;help;lsp'= {
        }
        &'townstead;help;completions'= {
        }
        &'townstead;help;help'= {
        }
    ]
    $completions[$command]
}
