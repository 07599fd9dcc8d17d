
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
            [CompletionResult]::new('init', 'init', [CompletionResultType]::ParameterValue, 'Make a new pack, with a few lines to start from')
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'Find mistakes, and lines that villagers can never say')
            [CompletionResult]::new('sample', 'sample', [CompletionResultType]::ParameterValue, 'Read some conversations, as players would see them')
            [CompletionResult]::new('proofread', 'proofread', [CompletionResultType]::ParameterValue, 'Read each of your lines after what it follows, and keep apart those that make no sense together')
            [CompletionResult]::new('simulate', 'simulate', [CompletionResultType]::ParameterValue, 'Run many conversations, to see which lines repeat and what to write next')
            [CompletionResult]::new('explain', 'explain', [CompletionResultType]::ParameterValue, 'Find out when a line is said, what a pool is for, or what a rule means')
            [CompletionResult]::new('village', 'village', [CompletionResultType]::ParameterValue, 'Follow one village day by day, to see how soon a player hears the same lines again')
            [CompletionResult]::new('diff', 'diff', [CompletionResultType]::ParameterValue, 'Compare two versions of a pack, to see what changes for players')
            [CompletionResult]::new('translate', 'translate', [CompletionResultType]::ParameterValue, 'See how much is translated, and send sheets to translators')
            [CompletionResult]::new('rename', 'rename', [CompletionResultType]::ParameterValue, 'Give a line, pool, topic or anything else a new name, in every file that has it')
            [CompletionResult]::new('pack', 'pack', [CompletionResultType]::ParameterValue, 'Check a pack, and make a zip of it that the game loads')
            [CompletionResult]::new('schema', 'schema', [CompletionResultType]::ParameterValue, 'Get the JSON Schemas that let an editor check pack files as you type')
            [CompletionResult]::new('lsp', 'lsp', [CompletionResultType]::ParameterValue, 'Give an editor findings, suggestions and more as you type. The editor runs this for you')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a script that lets the Tab key complete townstead''s commands')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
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
        'townstead;check' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the findings')
            [CompletionResult]::new('--deny', '--deny', [CompletionResultType]::ParameterName, 'Fail on warnings too, and not only on errors')
            [CompletionResult]::new('--baseline', '--baseline', [CompletionResultType]::ParameterName, 'Hide the old findings that are listed in this file. `none` shows them all [default: the baseline in townstead.toml]')
            [CompletionResult]::new('--base', '--base', [CompletionResultType]::ParameterName, 'The dialogue that your packs add to. Give the path of the mod''s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]')
            [CompletionResult]::new('--mods', '--mods', [CompletionResultType]::ParameterName, 'The other mods that players have, or `none` [default: players may have any mod, or not have it]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The settings file [default: townstead.toml in this folder, or in a folder above it]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--fix', '--fix', [CompletionResultType]::ParameterName, 'Fix the mistakes that are safe to fix automatically, and then check. This changes your files')
            [CompletionResult]::new('--diff', '--diff', [CompletionResultType]::ParameterName, 'Show what --fix would change, and change nothing. The exit status is 1 if there is something to fix')
            [CompletionResult]::new('--watch', '--watch', [CompletionResultType]::ParameterName, 'Keep running, and check again each time you save a file')
            [CompletionResult]::new('--write-baseline', '--write-baseline', [CompletionResultType]::ParameterName, 'List today''s findings in a baseline file, so that later checks show only new ones')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'townstead;sample' {
            [CompletionResult]::new('--count', '--count', [CompletionResultType]::ParameterName, 'How many conversations to show')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Show the conversation with this seed again. It needs the same packs and scenario as before')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The language to read in, such as de_de')
            [CompletionResult]::new('--topic', '--topic', [CompletionResultType]::ParameterName, 'Show only conversations about this topic')
            [CompletionResult]::new('--culture', '--culture', [CompletionResultType]::ParameterName, 'Show only conversations in which someone of this culture speaks')
            [CompletionResult]::new('--part', '--part', [CompletionResultType]::ParameterName, 'Show only conversations with this line. Name it by its id, its key, some of its words in quotes, or as file.json:12')
            [CompletionResult]::new('--why', '--why', [CompletionResultType]::ParameterName, 'Say what kept this line out of each conversation. Name it as for --part')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the conversations')
            [CompletionResult]::new('--speaker', '--speaker', [CompletionResultType]::ParameterName, 'Who starts the talk, such as senior,hungry. Give a stage, gender, personality, culture, profession, need or persona, with commas between')
            [CompletionResult]::new('--listener', '--listener', [CompletionResultType]::ParameterName, 'Whom they talk to, in the same words')
            [CompletionResult]::new('--weather', '--weather', [CompletionResultType]::ParameterName, 'clear, rain, snow or thunder')
            [CompletionResult]::new('--time', '--time', [CompletionResultType]::ParameterName, 'day or night')
            [CompletionResult]::new('--venue', '--venue', [CompletionResultType]::ParameterName, 'The venue at which they meet')
            [CompletionResult]::new('--scenario', '--scenario', [CompletionResultType]::ParameterName, 'A TOML file in which you choose the place, the time or the villagers')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'A number, or `random`. The same number always gives the same villages')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'How many processor cores to use. This changes only the speed [default: all of them]')
            [CompletionResult]::new('--base', '--base', [CompletionResultType]::ParameterName, 'The dialogue that your packs add to. Give the path of the mod''s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]')
            [CompletionResult]::new('--mods', '--mods', [CompletionResultType]::ParameterName, 'The other mods that players have, or `none` [default: players may have any mod, or not have it]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The settings file [default: townstead.toml in this folder, or in a folder above it]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--trace', '--trace', [CompletionResultType]::ParameterName, 'Show how each line was made: its move, parts, topic, thread, mood and interest')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'townstead;proofread' {
            [CompletionResult]::new('--part', '--part', [CompletionResultType]::ParameterName, 'Only this line. Give its key, its id, or a few of its words')
            [CompletionResult]::new('--top', '--top', [CompletionResultType]::ParameterName, 'How many pools to show for each line, and how many lines for each pool [default: 4, or all with --part]')
            [CompletionResult]::new('--html', '--html', [CompletionResultType]::ParameterName, 'Save a web page on which to judge the pairs, such as proofread.html')
            [CompletionResult]::new('--accept', '--accept', [CompletionResultType]::ParameterName, 'Say that this line makes sense: after all that you have not judged yet, or only after what --after names')
            [CompletionResult]::new('--reject', '--reject', [CompletionResultType]::ParameterName, 'Say that this line makes no sense after what --after names')
            [CompletionResult]::new('--after', '--after', [CompletionResultType]::ParameterName, 'The earlier line, or a whole pool. You can give this several times')
            [CompletionResult]::new('--import', '--import', [CompletionResultType]::ParameterName, 'Take in the judgements that you downloaded from the page')
            [CompletionResult]::new('--conversations', '--conversations', [CompletionResultType]::ParameterName, 'How many conversations to listen to. More of them find rarer pairs [default: 350000, or 50000 for each trial of --apply]')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the result')
            [CompletionResult]::new('--scenario', '--scenario', [CompletionResultType]::ParameterName, 'A TOML file in which you choose the place, the time or the villagers')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'A number, or `random`. The same number always gives the same villages')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'How many processor cores to use. This changes only the speed [default: all of them]')
            [CompletionResult]::new('--base', '--base', [CompletionResultType]::ParameterName, 'The dialogue that your packs add to. Give the path of the mod''s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]')
            [CompletionResult]::new('--mods', '--mods', [CompletionResultType]::ParameterName, 'The other mods that players have, or `none` [default: players may have any mod, or not have it]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The settings file [default: townstead.toml in this folder, or in a folder above it]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--all', '--all', [CompletionResultType]::ParameterName, 'Also show the pairs that you have judged')
            [CompletionResult]::new('--ask', '--ask', [CompletionResultType]::ParameterName, 'Go through the new pairs, and judge each with one key')
            [CompletionResult]::new('--apply', '--apply', [CompletionResultType]::ParameterName, 'Add conditions to your lines, so that rejected pairs are no longer said. This changes your files')
            [CompletionResult]::new('--diff', '--diff', [CompletionResultType]::ParameterName, 'With --apply: show what would change, and change nothing')
            [CompletionResult]::new('--allow-rarer', '--allow-rarer', [CompletionResultType]::ParameterName, 'With --apply: also add conditions that make a line far rarer')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'townstead;simulate' {
            [CompletionResult]::new('--conversations', '--conversations', [CompletionResultType]::ParameterName, 'How many conversations to run')
            [CompletionResult]::new('--samples', '--samples', [CompletionResultType]::ParameterName, 'How many example conversations to show [default: 1, or 3 in JSON, or 12 with --html]')
            [CompletionResult]::new('--show', '--show', [CompletionResultType]::ParameterName, 'Show these sections in full, instead of the short report')
            [CompletionResult]::new('--top', '--top', [CompletionResultType]::ParameterName, 'How many items to show in each list [default: up to 3, or 10 with --show or --html, or 5 with --show in Markdown]')
            [CompletionResult]::new('--html', '--html', [CompletionResultType]::ParameterName, 'Also save the whole report as a web page, such as report.html')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the report')
            [CompletionResult]::new('--min-coverage', '--min-coverage', [CompletionResultType]::ParameterName, 'Fail if less than this share of your parts is said, such as 90%. Dead parts do not count')
            [CompletionResult]::new('--max-dead', '--max-dead', [CompletionResultType]::ParameterName, 'Fail if more than this many parts can never be said')
            [CompletionResult]::new('--max-drift', '--max-drift', [CompletionResultType]::ParameterName, 'Fail if villagers change thread more often than this, such as 40%')
            [CompletionResult]::new('--max-repeats', '--max-repeats', [CompletionResultType]::ParameterName, 'Fail if more than this share of what villagers say is a repeat, such as 15%. Set pieces count too')
            [CompletionResult]::new('--scenario', '--scenario', [CompletionResultType]::ParameterName, 'A TOML file in which you choose the place, the time or the villagers')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'A number, or `random`. The same number always gives the same villages')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'How many processor cores to use. This changes only the speed [default: all of them]')
            [CompletionResult]::new('--base', '--base', [CompletionResultType]::ParameterName, 'The dialogue that your packs add to. Give the path of the mod''s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]')
            [CompletionResult]::new('--mods', '--mods', [CompletionResultType]::ParameterName, 'The other mods that players have, or `none` [default: players may have any mod, or not have it]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The settings file [default: townstead.toml in this folder, or in a folder above it]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'townstead;explain' {
            [CompletionResult]::new('--kind', '--kind', [CompletionResultType]::ParameterName, 'Which kind of thing you mean, if several have the same id')
            [CompletionResult]::new('--conversations', '--conversations', [CompletionResultType]::ParameterName, 'How many conversations to run, to count how often it is said')
            [CompletionResult]::new('--top', '--top', [CompletionResultType]::ParameterName, 'How many items to show in each list')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the answer')
            [CompletionResult]::new('--scenario', '--scenario', [CompletionResultType]::ParameterName, 'A TOML file in which you choose the place, the time or the villagers')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'A number, or `random`. The same number always gives the same villages')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'How many processor cores to use. This changes only the speed [default: all of them]')
            [CompletionResult]::new('--base', '--base', [CompletionResultType]::ParameterName, 'The dialogue that your packs add to. Give the path of the mod''s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]')
            [CompletionResult]::new('--mods', '--mods', [CompletionResultType]::ParameterName, 'The other mods that players have, or `none` [default: players may have any mod, or not have it]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The settings file [default: townstead.toml in this folder, or in a folder above it]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'townstead;village' {
            [CompletionResult]::new('--days', '--days', [CompletionResultType]::ParameterName, 'How many days to follow the village. With --resume, these days are added')
            [CompletionResult]::new('--villagers', '--villagers', [CompletionResultType]::ParameterName, 'How many villagers live there [default: 14 to 22]')
            [CompletionResult]::new('--transcript', '--transcript', [CompletionResultType]::ParameterName, 'Show the conversations that the player read on these days, such as 3 or 3-5')
            [CompletionResult]::new('--log', '--log', [CompletionResultType]::ParameterName, 'Show who met, and how their feelings changed, on these days, such as 3 or 3-5')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The language in which to show the lines, such as de_de')
            [CompletionResult]::new('--top', '--top', [CompletionResultType]::ParameterName, 'How many items to show in each list')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the report')
            [CompletionResult]::new('--html', '--html', [CompletionResultType]::ParameterName, 'Also save a web page with pictures of the relationships and the repetition')
            [CompletionResult]::new('--save', '--save', [CompletionResultType]::ParameterName, 'Save the village after the last day, so that you can continue later')
            [CompletionResult]::new('--resume', '--resume', [CompletionResultType]::ParameterName, 'Continue with a village that --save wrote')
            [CompletionResult]::new('--scenario', '--scenario', [CompletionResultType]::ParameterName, 'A TOML file in which you choose the place, the time or the villagers')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'A number, or `random`. The same number always gives the same villages')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'How many processor cores to use. This changes only the speed [default: all of them]')
            [CompletionResult]::new('--base', '--base', [CompletionResultType]::ParameterName, 'The dialogue that your packs add to. Give the path of the mod''s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]')
            [CompletionResult]::new('--mods', '--mods', [CompletionResultType]::ParameterName, 'The other mods that players have, or `none` [default: players may have any mod, or not have it]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The settings file [default: townstead.toml in this folder, or in a folder above it]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Save even if that replaces another saved village, or if one of your files does not load')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'townstead;diff' {
            [CompletionResult]::new('--conversations', '--conversations', [CompletionResultType]::ParameterName, 'How many conversations to run with each version')
            [CompletionResult]::new('--margin', '--margin', [CompletionResultType]::ParameterName, 'How much worse a figure may get before the change fails. 2% lets repeats go from 10% to 12%. Differences that come from chance do not count')
            [CompletionResult]::new('--top', '--top', [CompletionResultType]::ParameterName, 'How many items to show in each list, and how many example conversations')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the report')
            [CompletionResult]::new('--scenario', '--scenario', [CompletionResultType]::ParameterName, 'A TOML file in which you choose the place, the time or the villagers')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'A number, or `random`. The same number always gives the same villages')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'How many processor cores to use. This changes only the speed [default: all of them]')
            [CompletionResult]::new('--base', '--base', [CompletionResultType]::ParameterName, 'The dialogue that your packs add to. Give the path of the mod''s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]')
            [CompletionResult]::new('--mods', '--mods', [CompletionResultType]::ParameterName, 'The other mods that players have, or `none` [default: players may have any mod, or not have it]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The settings file [default: townstead.toml in this folder, or in a folder above it]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--accept-damage', '--accept-damage', [CompletionResultType]::ParameterName, 'Pass even if the change does damage. The report still shows the damage, marked as accepted')
            [CompletionResult]::new('--only-settings', '--only-settings', [CompletionResultType]::ParameterName, 'Compare only townstead.toml, the baseline and the judgements, and fail if they let more pass than before')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'townstead;translate' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('status', 'status', [CompletionResultType]::ParameterValue, 'Show how much is translated, and which missing lines players see most often')
            [CompletionResult]::new('export', 'export', [CompletionResultType]::ParameterValue, 'Make a sheet (a CSV file) for a translator to fill in')
            [CompletionResult]::new('import', 'import', [CompletionResultType]::ParameterValue, 'Copy the translations from a finished sheet, or from a translation site''s file, into your lang files')
            [CompletionResult]::new('english', 'english', [CompletionResultType]::ParameterValue, 'Write your English lines as one lang file, for a site such as Crowdin or Weblate')
            [CompletionResult]::new('record', 'record', [CompletionResultType]::ParameterValue, 'Note which English your translations were made from, after you edit lang files by hand')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'townstead;translate;status' {
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The languages to report on, such as de_de [default: all that have a lang file]')
            [CompletionResult]::new('--top', '--top', [CompletionResultType]::ParameterName, 'How many missing translations to show for each language')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the report')
            [CompletionResult]::new('--conversations', '--conversations', [CompletionResultType]::ParameterName, 'How many conversations to run, to find out which lines are said most often')
            [CompletionResult]::new('--scenario', '--scenario', [CompletionResultType]::ParameterName, 'A TOML file in which you choose the place, the time or the villagers')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'A number, or `random`. The same number always gives the same villages')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'How many processor cores to use. This changes only the speed [default: all of them]')
            [CompletionResult]::new('--base', '--base', [CompletionResultType]::ParameterName, 'The dialogue that your packs add to. Give the path of the mod''s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]')
            [CompletionResult]::new('--mods', '--mods', [CompletionResultType]::ParameterName, 'The other mods that players have, or `none` [default: players may have any mod, or not have it]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The settings file [default: townstead.toml in this folder, or in a folder above it]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--include-base', '--include-base', [CompletionResultType]::ParameterName, 'Include the mod''s own lines too. This needs --base path/to/townstead.jar')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'townstead;translate;export' {
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The language to translate into, such as de_de')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'The file to write [default: LOCALE.csv]')
            [CompletionResult]::new('--out', '--out', [CompletionResultType]::ParameterName, 'The file to write [default: LOCALE.csv]')
            [CompletionResult]::new('--separator', '--separator', [CompletionResultType]::ParameterName, 'The character between cells. If Excel shows each row in one cell, use semicolon')
            [CompletionResult]::new('--conversations', '--conversations', [CompletionResultType]::ParameterName, 'How many conversations to run, to find out which lines are said most often')
            [CompletionResult]::new('--scenario', '--scenario', [CompletionResultType]::ParameterName, 'A TOML file in which you choose the place, the time or the villagers')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'A number, or `random`. The same number always gives the same villages')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'How many processor cores to use. This changes only the speed [default: all of them]')
            [CompletionResult]::new('--base', '--base', [CompletionResultType]::ParameterName, 'The dialogue that your packs add to. Give the path of the mod''s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]')
            [CompletionResult]::new('--mods', '--mods', [CompletionResultType]::ParameterName, 'The other mods that players have, or `none` [default: players may have any mod, or not have it]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The settings file [default: townstead.toml in this folder, or in a folder above it]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--custom-locale', '--custom-locale', [CompletionResultType]::ParameterName, 'Use that name even if it looks like a mistake for one of Minecraft''s languages')
            [CompletionResult]::new('--missing', '--missing', [CompletionResultType]::ParameterName, 'Leave out the lines whose translation needs no work')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Replace an existing sheet, even if it has work that you have not imported. That work is lost')
            [CompletionResult]::new('--include-base', '--include-base', [CompletionResultType]::ParameterName, 'Include the mod''s own lines too. This needs --base path/to/townstead.jar')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'townstead;translate;import' {
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The sheet''s language [default: the one that it was exported for, or that a JSON file is named after]')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the report')
            [CompletionResult]::new('--base', '--base', [CompletionResultType]::ParameterName, 'The dialogue that your packs add to. Give the path of the mod''s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]')
            [CompletionResult]::new('--mods', '--mods', [CompletionResultType]::ParameterName, 'The other mods that players have, or `none` [default: players may have any mod, or not have it]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The settings file [default: townstead.toml in this folder, or in a folder above it]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Use the sheet''s translation even if someone also changed that line in the lang file')
            [CompletionResult]::new('--dry-run', '--dry-run', [CompletionResultType]::ParameterName, 'Show what would happen, and change no file')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'townstead;translate;english' {
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'The folder to write en_us.json into [default: translations]')
            [CompletionResult]::new('--out', '--out', [CompletionResultType]::ParameterName, 'The folder to write en_us.json into [default: translations]')
            [CompletionResult]::new('--base', '--base', [CompletionResultType]::ParameterName, 'The dialogue that your packs add to. Give the path of the mod''s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]')
            [CompletionResult]::new('--mods', '--mods', [CompletionResultType]::ParameterName, 'The other mods that players have, or `none` [default: players may have any mod, or not have it]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The settings file [default: townstead.toml in this folder, or in a folder above it]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--check', '--check', [CompletionResultType]::ParameterName, 'Write nothing, and fail if the file is out of date')
            [CompletionResult]::new('--include-base', '--include-base', [CompletionResultType]::ParameterName, 'Include the mod''s own lines too. This needs --base path/to/townstead.jar')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'townstead;translate;record' {
            [CompletionResult]::new('--accept', '--accept', [CompletionResultType]::ParameterName, 'Lines whose translation fits today''s English as it is. Give each one''s key, or the end of it')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The language of those translations')
            [CompletionResult]::new('--base', '--base', [CompletionResultType]::ParameterName, 'The dialogue that your packs add to. Give the path of the mod''s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]')
            [CompletionResult]::new('--mods', '--mods', [CompletionResultType]::ParameterName, 'The other mods that players have, or `none` [default: players may have any mod, or not have it]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The settings file [default: townstead.toml in this folder, or in a folder above it]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'townstead;translate;help' {
            [CompletionResult]::new('status', 'status', [CompletionResultType]::ParameterValue, 'Show how much is translated, and which missing lines players see most often')
            [CompletionResult]::new('export', 'export', [CompletionResultType]::ParameterValue, 'Make a sheet (a CSV file) for a translator to fill in')
            [CompletionResult]::new('import', 'import', [CompletionResultType]::ParameterValue, 'Copy the translations from a finished sheet, or from a translation site''s file, into your lang files')
            [CompletionResult]::new('english', 'english', [CompletionResultType]::ParameterValue, 'Write your English lines as one lang file, for a site such as Crowdin or Weblate')
            [CompletionResult]::new('record', 'record', [CompletionResultType]::ParameterValue, 'Note which English your translations were made from, after you edit lang files by hand')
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
        'townstead;translate;help;english' {
            break
        }
        'townstead;translate;help;record' {
            break
        }
        'townstead;translate;help;help' {
            break
        }
        'townstead;rename' {
            [CompletionResult]::new('--kind', '--kind', [CompletionResultType]::ParameterName, 'What OLD is, if several things have that name')
            [CompletionResult]::new('--base', '--base', [CompletionResultType]::ParameterName, 'The dialogue that your packs add to. Give the path of the mod''s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]')
            [CompletionResult]::new('--mods', '--mods', [CompletionResultType]::ParameterName, 'The other mods that players have, or `none` [default: players may have any mod, or not have it]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The settings file [default: townstead.toml in this folder, or in a folder above it]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--dry-run', '--dry-run', [CompletionResultType]::ParameterName, 'Show what would change, and change nothing')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'townstead;pack' {
            [CompletionResult]::new('--out', '--out', [CompletionResultType]::ParameterName, 'The zip to write [default: the name of the pack''s folder with .zip, in this folder]')
            [CompletionResult]::new('--base', '--base', [CompletionResultType]::ParameterName, 'The dialogue that your packs add to. Give the path of the mod''s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]')
            [CompletionResult]::new('--mods', '--mods', [CompletionResultType]::ParameterName, 'The other mods that players have, or `none` [default: players may have any mod, or not have it]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The settings file [default: townstead.toml in this folder, or in a folder above it]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'townstead;schema' {
            [CompletionResult]::new('--out', '--out', [CompletionResultType]::ParameterName, 'Save the schemas in this folder, and do not print them')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'townstead;lsp' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--stdio', '--stdio', [CompletionResultType]::ParameterName, 'Some editors add this. The server always uses standard input and output')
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
            [CompletionResult]::new('init', 'init', [CompletionResultType]::ParameterValue, 'Make a new pack, with a few lines to start from')
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'Find mistakes, and lines that villagers can never say')
            [CompletionResult]::new('sample', 'sample', [CompletionResultType]::ParameterValue, 'Read some conversations, as players would see them')
            [CompletionResult]::new('proofread', 'proofread', [CompletionResultType]::ParameterValue, 'Read each of your lines after what it follows, and keep apart those that make no sense together')
            [CompletionResult]::new('simulate', 'simulate', [CompletionResultType]::ParameterValue, 'Run many conversations, to see which lines repeat and what to write next')
            [CompletionResult]::new('explain', 'explain', [CompletionResultType]::ParameterValue, 'Find out when a line is said, what a pool is for, or what a rule means')
            [CompletionResult]::new('village', 'village', [CompletionResultType]::ParameterValue, 'Follow one village day by day, to see how soon a player hears the same lines again')
            [CompletionResult]::new('diff', 'diff', [CompletionResultType]::ParameterValue, 'Compare two versions of a pack, to see what changes for players')
            [CompletionResult]::new('translate', 'translate', [CompletionResultType]::ParameterValue, 'See how much is translated, and send sheets to translators')
            [CompletionResult]::new('rename', 'rename', [CompletionResultType]::ParameterValue, 'Give a line, pool, topic or anything else a new name, in every file that has it')
            [CompletionResult]::new('pack', 'pack', [CompletionResultType]::ParameterValue, 'Check a pack, and make a zip of it that the game loads')
            [CompletionResult]::new('schema', 'schema', [CompletionResultType]::ParameterValue, 'Get the JSON Schemas that let an editor check pack files as you type')
            [CompletionResult]::new('lsp', 'lsp', [CompletionResultType]::ParameterValue, 'Give an editor findings, suggestions and more as you type. The editor runs this for you')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a script that lets the Tab key complete townstead''s commands')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'townstead;help;init' {
            break
        }
        'townstead;help;check' {
            break
        }
        'townstead;help;sample' {
            break
        }
        'townstead;help;proofread' {
            break
        }
        'townstead;help;simulate' {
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
            [CompletionResult]::new('status', 'status', [CompletionResultType]::ParameterValue, 'Show how much is translated, and which missing lines players see most often')
            [CompletionResult]::new('export', 'export', [CompletionResultType]::ParameterValue, 'Make a sheet (a CSV file) for a translator to fill in')
            [CompletionResult]::new('import', 'import', [CompletionResultType]::ParameterValue, 'Copy the translations from a finished sheet, or from a translation site''s file, into your lang files')
            [CompletionResult]::new('english', 'english', [CompletionResultType]::ParameterValue, 'Write your English lines as one lang file, for a site such as Crowdin or Weblate')
            [CompletionResult]::new('record', 'record', [CompletionResultType]::ParameterValue, 'Note which English your translations were made from, after you edit lang files by hand')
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
        'townstead;help;translate;english' {
            break
        }
        'townstead;help;translate;record' {
            break
        }
        'townstead;help;rename' {
            break
        }
        'townstead;help;pack' {
            break
        }
        'townstead;help;schema' {
            break
        }
        'townstead;help;lsp' {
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
