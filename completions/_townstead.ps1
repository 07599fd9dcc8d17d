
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
            [CompletionResult]::new('schema', 'schema', [CompletionResultType]::ParameterValue, 'Print or write the JSON Schemas of the pack files')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a completion script for a shell')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'townstead;check' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the findings')
            [CompletionResult]::new('--deny', '--deny', [CompletionResultType]::ParameterName, 'Fail on warnings too')
            [CompletionResult]::new('--base', '--base', [CompletionResultType]::ParameterName, 'What lies under your packs: the path of the mod''s jar, `builtin` or `none`')
            [CompletionResult]::new('--mods', '--mods', [CompletionResultType]::ParameterName, 'The installed mods, or `none` [default: every mod that a pack asks for]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration [default: the nearest townstead.toml]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'townstead;simulate' {
            [CompletionResult]::new('--conversations', '--conversations', [CompletionResultType]::ParameterName, 'How many conversations to run')
            [CompletionResult]::new('--samples', '--samples', [CompletionResultType]::ParameterName, 'How many dialogues to show')
            [CompletionResult]::new('--top', '--top', [CompletionResultType]::ParameterName, 'How many rows each list shows')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the report')
            [CompletionResult]::new('--min-coverage', '--min-coverage', [CompletionResultType]::ParameterName, 'The least share of your living parts that must be said, such as 0.9 or 90%')
            [CompletionResult]::new('--max-dead', '--max-dead', [CompletionResultType]::ParameterName, 'The most dead parts')
            [CompletionResult]::new('--max-drift', '--max-drift', [CompletionResultType]::ParameterName, 'The largest share of thread steps that may leave the thread')
            [CompletionResult]::new('--max-repeats', '--max-repeats', [CompletionResultType]::ParameterName, 'The largest share of spoken parts that may be repeats')
            [CompletionResult]::new('--scenario', '--scenario', [CompletionResultType]::ParameterName, 'A TOML file that pins the place, the moment or the people')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'A number, or `random`')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'How many threads to use; the result is the same [default: one for each core]')
            [CompletionResult]::new('--base', '--base', [CompletionResultType]::ParameterName, 'What lies under your packs: the path of the mod''s jar, `builtin` or `none`')
            [CompletionResult]::new('--mods', '--mods', [CompletionResultType]::ParameterName, 'The installed mods, or `none` [default: every mod that a pack asks for]')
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
            [CompletionResult]::new('--mods', '--mods', [CompletionResultType]::ParameterName, 'The installed mods, or `none` [default: every mod that a pack asks for]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration [default: the nearest townstead.toml]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--trace', '--trace', [CompletionResultType]::ParameterName, 'Show each line''s move, parts, thread, interest and mood')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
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
