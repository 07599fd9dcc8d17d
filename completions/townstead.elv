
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
            cand schema 'Print or write the JSON Schemas of the pack files'
            cand completions 'Print a completion script for a shell'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'townstead;check'= {
            cand --format 'How to print the findings'
            cand --deny 'Fail on warnings too'
            cand --base 'What lies under your packs: the path of the mod''s jar, `builtin` or `none`'
            cand --mods 'The installed mods, or `none` [default: every mod that a pack asks for]'
            cand --config 'The configuration [default: the nearest townstead.toml]'
            cand --color 'When to use colour'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'townstead;simulate'= {
            cand --conversations 'How many conversations to run'
            cand --samples 'How many dialogues to show'
            cand --top 'How many rows each list shows'
            cand --format 'How to print the report'
            cand --min-coverage 'The least share of your living parts that must be said, such as 0.9 or 90%'
            cand --max-dead 'The most dead parts'
            cand --max-drift 'The largest share of thread steps that may leave the thread'
            cand --max-repeats 'The largest share of spoken parts that may be repeats'
            cand --scenario 'A TOML file that pins the place, the moment or the people'
            cand --seed 'A number, or `random`'
            cand --threads 'How many threads to use; the result is the same [default: one for each core]'
            cand --base 'What lies under your packs: the path of the mod''s jar, `builtin` or `none`'
            cand --mods 'The installed mods, or `none` [default: every mod that a pack asks for]'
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
            cand --mods 'The installed mods, or `none` [default: every mod that a pack asks for]'
            cand --config 'The configuration [default: the nearest townstead.toml]'
            cand --color 'When to use colour'
            cand --trace 'Show each line''s move, parts, thread, interest and mood'
            cand -h 'Print help'
            cand --help 'Print help'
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
        &'townstead;help;schema'= {
        }
        &'townstead;help;completions'= {
        }
        &'townstead;help;help'= {
        }
    ]
    $completions[$command]
}
