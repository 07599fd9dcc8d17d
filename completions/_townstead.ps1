
using namespace System.Management.Automation
using namespace System.Management.Automation.Language

Register-ArgumentCompleter -Native -CommandName 'townstead' -ScriptBlock {
    param($wordToComplete, $commandAst, $cursorPosition)

    $commandElements = $commandAst.CommandElements
    $command = @(
        'townstead'
        for ($i = 1; $i -lt $commandElements.Count; $i++) {
            $element = $commandElements[$i]
            if ($element -isnot [StringConstantExpressionAst] -or
                $element.StringConstantType -ne [StringConstantType]::BareWord -or
                $element.Value.StartsWith('-') -or
                $element.Value -eq $wordToComplete) {
                break
        }
        $element.Value
    }) -join ';'

    $completions = @(switch ($command) {
        'townstead' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('-V', '-V ', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('--version', '--version', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'Find mistakes, and lines that can never be said')
            [CompletionResult]::new('simulate', 'simulate', [CompletionResultType]::ParameterValue, 'Run whole villages, and report coverage, drift and repetition')
            [CompletionResult]::new('sample', 'sample', [CompletionResultType]::ParameterValue, 'Read dialogues')
            [CompletionResult]::new('explain', 'explain', [CompletionResultType]::ParameterValue, 'Tell all about one part, pool or rule')
            [CompletionResult]::new('village', 'village', [CompletionResultType]::ParameterValue, 'Follow one village day by day: its story, and how soon a player tires of the talk')
            [CompletionResult]::new('diff', 'diff', [CompletionResultType]::ParameterValue, 'Review what a change does to the talk')
            [CompletionResult]::new('translate', 'translate', [CompletionResultType]::ParameterValue, 'See how much is translated, and pass sheets to and from translators')
            [CompletionResult]::new('init', 'init', [CompletionResultType]::ParameterValue, 'Start a pack, with editor settings and checks for GitHub')
            [CompletionResult]::new('schema', 'schema', [CompletionResultType]::ParameterValue, 'Print or write the JSON Schemas of the pack files')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a completion script for a shell')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'townstead;check' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the findings')
            [CompletionResult]::new('--deny', '--deny', [CompletionResultType]::ParameterName, 'Fail on warnings too')
            [CompletionResult]::new('--baseline', '--baseline', [CompletionResultType]::ParameterName, 'Let the findings in this file pass, or `none` [default: the one that townstead.toml names]')
            [CompletionResult]::new('--base', '--base', [CompletionResultType]::ParameterName, 'What lies under your packs: the path of the mod''s jar, `builtin` or `none`')
            [CompletionResult]::new('--mods', '--mods', [CompletionResultType]::ParameterName, 'The installed mods, or `none` [default: each mod may be there or not]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration [default: the nearest townstead.toml]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--fix', '--fix', [CompletionResultType]::ParameterName, 'First fix what can be fixed without changing your meaning')
            [CompletionResult]::new('--diff', '--diff', [CompletionResultType]::ParameterName, 'Only show what --fix would change; exits with 1 if that is anything')
            [CompletionResult]::new('--watch', '--watch', [CompletionResultType]::ParameterName, 'Check again whenever a file is saved')
            [CompletionResult]::new('--write-baseline', '--write-baseline', [CompletionResultType]::ParameterName, 'Record today''s findings in the baseline, so that only new ones fail')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'townstead;simulate' {
            [CompletionResult]::new('--conversations', '--conversations', [CompletionResultType]::ParameterName, 'How many conversations to run')
            [CompletionResult]::new('--samples', '--samples', [CompletionResultType]::ParameterName, 'How many dialogues to show [default: 3, and 12 on the page]')
            [CompletionResult]::new('--show', '--show', [CompletionResultType]::ParameterName, 'Print these sections in full, instead of the overview')
            [CompletionResult]::new('--top', '--top', [CompletionResultType]::ParameterName, 'How many rows each list shows [default: up to 3 in the overview, 5 in Markdown, else 10]')
            [CompletionResult]::new('--html', '--html', [CompletionResultType]::ParameterName, 'Also write the whole report as one page that works offline')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the report')
            [CompletionResult]::new('--min-coverage', '--min-coverage', [CompletionResultType]::ParameterName, 'The least share of your living parts that must be said, such as 0.9 or 90%')
            [CompletionResult]::new('--max-dead', '--max-dead', [CompletionResultType]::ParameterName, 'The most dead parts')
            [CompletionResult]::new('--max-drift', '--max-drift', [CompletionResultType]::ParameterName, 'The largest share of thread steps that may leave the thread')
            [CompletionResult]::new('--max-repeats', '--max-repeats', [CompletionResultType]::ParameterName, 'The largest share of spoken parts that may be repeats')
            [CompletionResult]::new('--scenario', '--scenario', [CompletionResultType]::ParameterName, 'A TOML file that pins the place, the moment or the people')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'A number, or `random`')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'How many threads to use; the result is the same [default: one for each core]')
            [CompletionResult]::new('--base', '--base', [CompletionResultType]::ParameterName, 'What lies under your packs: the path of the mod''s jar, `builtin` or `none`')
            [CompletionResult]::new('--mods', '--mods', [CompletionResultType]::ParameterName, 'The installed mods, or `none` [default: each mod may be there or not]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration [default: the nearest townstead.toml]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'townstead;sample' {
            [CompletionResult]::new('--count', '--count', [CompletionResultType]::ParameterName, 'How many dialogues to print')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Print the dialogue that has this seed; use the same packs and scenario')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The language to read in, such as de_de')
            [CompletionResult]::new('--topic', '--topic', [CompletionResultType]::ParameterName, 'Only dialogues on this topic')
            [CompletionResult]::new('--culture', '--culture', [CompletionResultType]::ParameterName, 'Only dialogues in which someone of this culture speaks')
            [CompletionResult]::new('--part', '--part', [CompletionResultType]::ParameterName, 'Only dialogues that say this part: its key, its line id, words of its text, or file:line')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print them')
            [CompletionResult]::new('--scenario', '--scenario', [CompletionResultType]::ParameterName, 'A TOML file that pins the place, the moment or the people')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'A number, or `random`')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'How many threads to use; the result is the same [default: one for each core]')
            [CompletionResult]::new('--base', '--base', [CompletionResultType]::ParameterName, 'What lies under your packs: the path of the mod''s jar, `builtin` or `none`')
            [CompletionResult]::new('--mods', '--mods', [CompletionResultType]::ParameterName, 'The installed mods, or `none` [default: each mod may be there or not]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration [default: the nearest townstead.toml]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--trace', '--trace', [CompletionResultType]::ParameterName, 'Show each line''s move, parts, thread, interest and mood')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'townstead;explain' {
            [CompletionResult]::new('--conversations', '--conversations', [CompletionResultType]::ParameterName, 'How many conversations the frequencies come from')
            [CompletionResult]::new('--top', '--top', [CompletionResultType]::ParameterName, 'How many rows each list shows')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print it')
            [CompletionResult]::new('--scenario', '--scenario', [CompletionResultType]::ParameterName, 'A TOML file that pins the place, the moment or the people')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'A number, or `random`')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'How many threads to use; the result is the same [default: one for each core]')
            [CompletionResult]::new('--base', '--base', [CompletionResultType]::ParameterName, 'What lies under your packs: the path of the mod''s jar, `builtin` or `none`')
            [CompletionResult]::new('--mods', '--mods', [CompletionResultType]::ParameterName, 'The installed mods, or `none` [default: each mod may be there or not]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration [default: the nearest townstead.toml]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'townstead;village' {
            [CompletionResult]::new('--days', '--days', [CompletionResultType]::ParameterName, 'How many days to follow; with --resume, how many more')
            [CompletionResult]::new('--villagers', '--villagers', [CompletionResultType]::ParameterName, 'How many villagers to draw [default: 14 to 22]')
            [CompletionResult]::new('--transcript', '--transcript', [CompletionResultType]::ParameterName, 'Show the conversations that the player read on a day, or on days such as 3-5')
            [CompletionResult]::new('--log', '--log', [CompletionResultType]::ParameterName, 'Show the relationship log of a day, or of days such as 3-5')
            [CompletionResult]::new('--top', '--top', [CompletionResultType]::ParameterName, 'How many rows each list shows')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the report')
            [CompletionResult]::new('--html', '--html', [CompletionResultType]::ParameterName, 'Also write one page with the relationship graph and the freshness curve')
            [CompletionResult]::new('--save', '--save', [CompletionResultType]::ParameterName, 'Save the village as it is after the last day')
            [CompletionResult]::new('--resume', '--resume', [CompletionResultType]::ParameterName, 'Carry on with a saved village')
            [CompletionResult]::new('--scenario', '--scenario', [CompletionResultType]::ParameterName, 'A TOML file that pins the place, the moment or the people')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'A number, or `random`')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'How many threads to use; the result is the same [default: one for each core]')
            [CompletionResult]::new('--base', '--base', [CompletionResultType]::ParameterName, 'What lies under your packs: the path of the mod''s jar, `builtin` or `none`')
            [CompletionResult]::new('--mods', '--mods', [CompletionResultType]::ParameterName, 'The installed mods, or `none` [default: each mod may be there or not]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration [default: the nearest townstead.toml]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Save even over another saved village, or while a file of the packs does not load')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'townstead;diff' {
            [CompletionResult]::new('--conversations', '--conversations', [CompletionResultType]::ParameterName, 'How many conversations to run on each side')
            [CompletionResult]::new('--margin', '--margin', [CompletionResultType]::ParameterName, 'How much worse than its noise a figure may get, such as 2% for two points')
            [CompletionResult]::new('--top', '--top', [CompletionResultType]::ParameterName, 'How many rows each list shows, and how many dialogues')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the review')
            [CompletionResult]::new('--scenario', '--scenario', [CompletionResultType]::ParameterName, 'A TOML file that pins the place, the moment or the people')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'A number, or `random`')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'How many threads to use; the result is the same [default: one for each core]')
            [CompletionResult]::new('--base', '--base', [CompletionResultType]::ParameterName, 'What lies under your packs: the path of the mod''s jar, `builtin` or `none`')
            [CompletionResult]::new('--mods', '--mods', [CompletionResultType]::ParameterName, 'The installed mods, or `none` [default: each mod may be there or not]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration [default: the nearest townstead.toml]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'townstead;translate' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('status', 'status', [CompletionResultType]::ParameterValue, 'How much each language has, and which missing keys players hear most')
            [CompletionResult]::new('export', 'export', [CompletionResultType]::ParameterValue, 'Write a CSV sheet for a translator')
            [CompletionResult]::new('import', 'import', [CompletionResultType]::ParameterValue, 'Merge a translator''s sheet into the lang files')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'townstead;translate;status' {
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The languages to report on, such as de_de [default: all that have a lang file]')
            [CompletionResult]::new('--top', '--top', [CompletionResultType]::ParameterName, 'How many missing keys to show for each')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the report')
            [CompletionResult]::new('--conversations', '--conversations', [CompletionResultType]::ParameterName, 'How many conversations to listen to')
            [CompletionResult]::new('--scenario', '--scenario', [CompletionResultType]::ParameterName, 'A TOML file that pins the place, the moment or the people')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'A number, or `random`')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'How many threads to use; the result is the same [default: one for each core]')
            [CompletionResult]::new('--base', '--base', [CompletionResultType]::ParameterName, 'What lies under your packs: the path of the mod''s jar, `builtin` or `none`')
            [CompletionResult]::new('--mods', '--mods', [CompletionResultType]::ParameterName, 'The installed mods, or `none` [default: each mod may be there or not]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration [default: the nearest townstead.toml]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--include-base', '--include-base', [CompletionResultType]::ParameterName, 'Take in the lines of the mod''s jar, given with --base, as well as your own')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'townstead;translate;export' {
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The language to translate into, such as de_de')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'The file to write [default: LOCALE.csv]')
            [CompletionResult]::new('--out', '--out', [CompletionResultType]::ParameterName, 'The file to write [default: LOCALE.csv]')
            [CompletionResult]::new('--separator', '--separator', [CompletionResultType]::ParameterName, 'What stands between cells; Excel wants a semicolon where decimals have a comma')
            [CompletionResult]::new('--conversations', '--conversations', [CompletionResultType]::ParameterName, 'How many conversations to listen to')
            [CompletionResult]::new('--scenario', '--scenario', [CompletionResultType]::ParameterName, 'A TOML file that pins the place, the moment or the people')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'A number, or `random`')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'How many threads to use; the result is the same [default: one for each core]')
            [CompletionResult]::new('--base', '--base', [CompletionResultType]::ParameterName, 'What lies under your packs: the path of the mod''s jar, `builtin` or `none`')
            [CompletionResult]::new('--mods', '--mods', [CompletionResultType]::ParameterName, 'The installed mods, or `none` [default: each mod may be there or not]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration [default: the nearest townstead.toml]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--missing', '--missing', [CompletionResultType]::ParameterName, 'Only the keys that have no translation yet')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Replace a sheet even if it holds work that has not been imported')
            [CompletionResult]::new('--include-base', '--include-base', [CompletionResultType]::ParameterName, 'Take in the lines of the mod''s jar, given with --base, as well as your own')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'townstead;translate;import' {
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The sheet''s language [default: the one that it was exported for]')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the report')
            [CompletionResult]::new('--base', '--base', [CompletionResultType]::ParameterName, 'What lies under your packs: the path of the mod''s jar, `builtin` or `none`')
            [CompletionResult]::new('--mods', '--mods', [CompletionResultType]::ParameterName, 'The installed mods, or `none` [default: each mod may be there or not]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration [default: the nearest townstead.toml]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Let an edited cell win even where the lang file has changed too')
            [CompletionResult]::new('--dry-run', '--dry-run', [CompletionResultType]::ParameterName, 'Say what would be written, and write nothing')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'townstead;translate;help' {
            [CompletionResult]::new('status', 'status', [CompletionResultType]::ParameterValue, 'How much each language has, and which missing keys players hear most')
            [CompletionResult]::new('export', 'export', [CompletionResultType]::ParameterValue, 'Write a CSV sheet for a translator')
            [CompletionResult]::new('import', 'import', [CompletionResultType]::ParameterValue, 'Merge a translator''s sheet into the lang files')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'townstead;translate;help;status' {
            break
        }
        'townstead;translate;help;export' {
            break
        }
        'townstead;translate;help;import' {
            break
        }
        'townstead;translate;help;help' {
            break
        }
        'townstead;init' {
            [CompletionResult]::new('--starter', '--starter', [CompletionResultType]::ParameterName, 'The dialogue to start from [default: lines, or none if the folder has dialogue already]')
            [CompletionResult]::new('--namespace', '--namespace', [CompletionResultType]::ParameterName, 'The name of your folder under data/ [default: from the project folder''s name]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'townstead;schema' {
            [CompletionResult]::new('--out', '--out', [CompletionResultType]::ParameterName, 'Write the schemas into this folder instead of printing')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'townstead;completions' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'townstead;help' {
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'Find mistakes, and lines that can never be said')
            [CompletionResult]::new('simulate', 'simulate', [CompletionResultType]::ParameterValue, 'Run whole villages, and report coverage, drift and repetition')
            [CompletionResult]::new('sample', 'sample', [CompletionResultType]::ParameterValue, 'Read dialogues')
            [CompletionResult]::new('explain', 'explain', [CompletionResultType]::ParameterValue, 'Tell all about one part, pool or rule')
            [CompletionResult]::new('village', 'village', [CompletionResultType]::ParameterValue, 'Follow one village day by day: its story, and how soon a player tires of the talk')
            [CompletionResult]::new('diff', 'diff', [CompletionResultType]::ParameterValue, 'Review what a change does to the talk')
            [CompletionResult]::new('translate', 'translate', [CompletionResultType]::ParameterValue, 'See how much is translated, and pass sheets to and from translators')
            [CompletionResult]::new('init', 'init', [CompletionResultType]::ParameterValue, 'Start a pack, with editor settings and checks for GitHub')
            [CompletionResult]::new('schema', 'schema', [CompletionResultType]::ParameterValue, 'Print or write the JSON Schemas of the pack files')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a completion script for a shell')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'townstead;help;check' {
            break
        }
        'townstead;help;simulate' {
            break
        }
        'townstead;help;sample' {
            break
        }
        'townstead;help;explain' {
            break
        }
        'townstead;help;village' {
            break
        }
        'townstead;help;diff' {
            break
        }
        'townstead;help;translate' {
            [CompletionResult]::new('status', 'status', [CompletionResultType]::ParameterValue, 'How much each language has, and which missing keys players hear most')
            [CompletionResult]::new('export', 'export', [CompletionResultType]::ParameterValue, 'Write a CSV sheet for a translator')
            [CompletionResult]::new('import', 'import', [CompletionResultType]::ParameterValue, 'Merge a translator''s sheet into the lang files')
            break
        }
        'townstead;help;translate;status' {
            break
        }
        'townstead;help;translate;export' {
            break
        }
        'townstead;help;translate;import' {
            break
        }
        'townstead;help;init' {
            break
        }
        'townstead;help;schema' {
            break
        }
        'townstead;help;completions' {
            break
        }
        'townstead;help;help' {
            break
        }
    })

    $completions.Where{ $_.CompletionText -like "$wordToComplete*" } |
        Sort-Object -Property ListItemText
}
