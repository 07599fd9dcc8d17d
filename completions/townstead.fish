# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_townstead_global_optspecs
    string join \n color= h/help V/version
end

function __fish_townstead_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_townstead_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_townstead_using_subcommand
    set -l cmd (__fish_townstead_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c townstead -n "__fish_townstead_needs_command" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_needs_command" -s h -l help -d 'Print help'
complete -c townstead -n "__fish_townstead_needs_command" -s V -l version -d 'Print version'
complete -c townstead -n "__fish_townstead_needs_command" -f -a "check" -d 'Find mistakes, and lines that can never be said'
complete -c townstead -n "__fish_townstead_needs_command" -f -a "simulate" -d 'Run whole villages, and report coverage, drift and repetition'
complete -c townstead -n "__fish_townstead_needs_command" -f -a "sample" -d 'Read dialogues'
complete -c townstead -n "__fish_townstead_needs_command" -f -a "explain" -d 'Tell all about one part, pool or rule'
complete -c townstead -n "__fish_townstead_needs_command" -f -a "village" -d 'Follow one village day by day: its story, and how soon a player tires of the talk'
complete -c townstead -n "__fish_townstead_needs_command" -f -a "diff" -d 'Review what a change does to the talk'
complete -c townstead -n "__fish_townstead_needs_command" -f -a "translate" -d 'See how much is translated, and pass sheets to and from translators'
complete -c townstead -n "__fish_townstead_needs_command" -f -a "init" -d 'Start a pack, with editor settings and checks for GitHub'
complete -c townstead -n "__fish_townstead_needs_command" -f -a "schema" -d 'Print or write the JSON Schemas of the pack files'
complete -c townstead -n "__fish_townstead_needs_command" -f -a "completions" -d 'Print a completion script for a shell'
complete -c townstead -n "__fish_townstead_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c townstead -n "__fish_townstead_using_subcommand check" -l format -d 'How to print the findings' -r -f -a "human\t'Each finding with its place drawn and its fix'
concise\t'One line a finding'
json\t'One JSON object'
github\t'Annotations for GitHub Actions'
sarif\t'SARIF 2.1.0, for code scanning'"
complete -c townstead -n "__fish_townstead_using_subcommand check" -l deny -d 'Fail on warnings too' -r -f -a "warnings\t''"
complete -c townstead -n "__fish_townstead_using_subcommand check" -l baseline -d 'Let the findings in this file pass, or `none` [default: the one that townstead.toml names]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand check" -l base -d 'What lies under your packs: the path of the mod\'s jar, `builtin` or `none`' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand check" -l mods -d 'The installed mods, or `none` [default: each mod may be there or not]' -r
complete -c townstead -n "__fish_townstead_using_subcommand check" -l config -d 'The configuration [default: the nearest townstead.toml]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand check" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_using_subcommand check" -l fix -d 'First fix what can be fixed without changing your meaning'
complete -c townstead -n "__fish_townstead_using_subcommand check" -l diff -d 'Only show what --fix would change; exits with 1 if that is anything'
complete -c townstead -n "__fish_townstead_using_subcommand check" -l watch -d 'Check again whenever a file is saved'
complete -c townstead -n "__fish_townstead_using_subcommand check" -l write-baseline -d 'Record today\'s findings in the baseline, so that only new ones fail'
complete -c townstead -n "__fish_townstead_using_subcommand check" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l conversations -d 'How many conversations to run' -r
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l samples -d 'How many dialogues to show [default: 3, and 12 on the page]' -r
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l show -d 'Print these sections in full, instead of the overview' -r -f -a "write-next\t'Where new lines would help most'
voices\t'The flavor that each voice asks for, and gets'
dead\t'Parts that can never be said'
coverage\t'The pools with unsaid parts'
repeats\t'What wears out first'
drift\t'Where the thread is lost'
failures\t'Failed steps, and questions left hanging'
coherence\t'Talk that reads oddly'
all\t'All of these'"
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l top -d 'How many rows each list shows [default: up to 3 in the overview, 5 in Markdown, else 10]' -r
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l html -d 'Also write the whole report as one page that works offline' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l format -d 'How to print the report' -r -f -a "human\t'About one screen, leading with what to do'
json\t'One JSON object with every figure'
markdown\t'For a comment or a job summary'"
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l min-coverage -d 'The least share of your living parts that must be said, such as 0.9 or 90%' -r
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l max-dead -d 'The most dead parts' -r
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l max-drift -d 'The largest share of thread steps that may leave the thread' -r
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l max-repeats -d 'The largest share of spoken parts that may be repeats' -r
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l scenario -d 'A TOML file that pins the place, the moment or the people' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l seed -d 'A number, or `random`' -r
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l threads -d 'How many threads to use; the result is the same [default: one for each core]' -r
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l base -d 'What lies under your packs: the path of the mod\'s jar, `builtin` or `none`' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l mods -d 'The installed mods, or `none` [default: each mod may be there or not]' -r
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l config -d 'The configuration [default: the nearest townstead.toml]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l count -d 'How many dialogues to print' -r
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l replay -d 'Print the dialogue that has this seed; use the same packs and scenario' -r
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l locale -d 'The language to read in, such as de_de' -r
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l topic -d 'Only dialogues on this topic' -r
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l culture -d 'Only dialogues in which someone of this culture speaks' -r
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l part -d 'Only dialogues that say this part: its key, its line id, words of its text, or file:line' -r
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l format -d 'How to print them' -r -f -a "human\t''
json\t''"
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l scenario -d 'A TOML file that pins the place, the moment or the people' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l seed -d 'A number, or `random`' -r
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l threads -d 'How many threads to use; the result is the same [default: one for each core]' -r
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l base -d 'What lies under your packs: the path of the mod\'s jar, `builtin` or `none`' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l mods -d 'The installed mods, or `none` [default: each mod may be there or not]' -r
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l config -d 'The configuration [default: the nearest townstead.toml]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l trace -d 'Show each line\'s move, parts, thread, interest and mood'
complete -c townstead -n "__fish_townstead_using_subcommand sample" -s h -l help -d 'Print help'
complete -c townstead -n "__fish_townstead_using_subcommand explain" -l conversations -d 'How many conversations the frequencies come from' -r
complete -c townstead -n "__fish_townstead_using_subcommand explain" -l top -d 'How many rows each list shows' -r
complete -c townstead -n "__fish_townstead_using_subcommand explain" -l format -d 'How to print it' -r -f -a "human\t''
json\t''"
complete -c townstead -n "__fish_townstead_using_subcommand explain" -l scenario -d 'A TOML file that pins the place, the moment or the people' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand explain" -l seed -d 'A number, or `random`' -r
complete -c townstead -n "__fish_townstead_using_subcommand explain" -l threads -d 'How many threads to use; the result is the same [default: one for each core]' -r
complete -c townstead -n "__fish_townstead_using_subcommand explain" -l base -d 'What lies under your packs: the path of the mod\'s jar, `builtin` or `none`' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand explain" -l mods -d 'The installed mods, or `none` [default: each mod may be there or not]' -r
complete -c townstead -n "__fish_townstead_using_subcommand explain" -l config -d 'The configuration [default: the nearest townstead.toml]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand explain" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_using_subcommand explain" -s h -l help -d 'Print help'
complete -c townstead -n "__fish_townstead_using_subcommand village" -l days -d 'How many days to follow; with --resume, how many more' -r
complete -c townstead -n "__fish_townstead_using_subcommand village" -l villagers -d 'How many villagers to draw [default: 14 to 22]' -r
complete -c townstead -n "__fish_townstead_using_subcommand village" -l transcript -d 'Show the conversations that the player read on a day, or on days such as 3-5' -r
complete -c townstead -n "__fish_townstead_using_subcommand village" -l log -d 'Show the relationship log of a day, or of days such as 3-5' -r
complete -c townstead -n "__fish_townstead_using_subcommand village" -l top -d 'How many rows each list shows' -r
complete -c townstead -n "__fish_townstead_using_subcommand village" -l format -d 'How to print the report' -r -f -a "human\t'The story, and what the player heard'
json\t'One JSON object with every figure'"
complete -c townstead -n "__fish_townstead_using_subcommand village" -l html -d 'Also write one page with the relationship graph and the freshness curve' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand village" -l save -d 'Save the village as it is after the last day' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand village" -l resume -d 'Carry on with a saved village' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand village" -l scenario -d 'A TOML file that pins the place, the moment or the people' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand village" -l seed -d 'A number, or `random`' -r
complete -c townstead -n "__fish_townstead_using_subcommand village" -l threads -d 'How many threads to use; the result is the same [default: one for each core]' -r
complete -c townstead -n "__fish_townstead_using_subcommand village" -l base -d 'What lies under your packs: the path of the mod\'s jar, `builtin` or `none`' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand village" -l mods -d 'The installed mods, or `none` [default: each mod may be there or not]' -r
complete -c townstead -n "__fish_townstead_using_subcommand village" -l config -d 'The configuration [default: the nearest townstead.toml]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand village" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_using_subcommand village" -l force -d 'Save even over another saved village, or while a file of the packs does not load'
complete -c townstead -n "__fish_townstead_using_subcommand village" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c townstead -n "__fish_townstead_using_subcommand diff" -l conversations -d 'How many conversations to run on each side' -r
complete -c townstead -n "__fish_townstead_using_subcommand diff" -l margin -d 'How much worse than its noise a figure may get, such as 2% for two points' -r
complete -c townstead -n "__fish_townstead_using_subcommand diff" -l top -d 'How many rows each list shows, and how many dialogues' -r
complete -c townstead -n "__fish_townstead_using_subcommand diff" -l format -d 'How to print the review' -r -f -a "human\t'For a terminal'
json\t'One JSON object, with every row of every list'
markdown\t'One comment for a pull request'"
complete -c townstead -n "__fish_townstead_using_subcommand diff" -l scenario -d 'A TOML file that pins the place, the moment or the people' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand diff" -l seed -d 'A number, or `random`' -r
complete -c townstead -n "__fish_townstead_using_subcommand diff" -l threads -d 'How many threads to use; the result is the same [default: one for each core]' -r
complete -c townstead -n "__fish_townstead_using_subcommand diff" -l base -d 'What lies under your packs: the path of the mod\'s jar, `builtin` or `none`' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand diff" -l mods -d 'The installed mods, or `none` [default: each mod may be there or not]' -r
complete -c townstead -n "__fish_townstead_using_subcommand diff" -l config -d 'The configuration [default: the nearest townstead.toml]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand diff" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_using_subcommand diff" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and not __fish_seen_subcommand_from status export import help" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_using_subcommand translate; and not __fish_seen_subcommand_from status export import help" -s h -l help -d 'Print help'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and not __fish_seen_subcommand_from status export import help" -f -a "status" -d 'How much each language has, and which missing keys players hear most'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and not __fish_seen_subcommand_from status export import help" -f -a "export" -d 'Write a CSV sheet for a translator'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and not __fish_seen_subcommand_from status export import help" -f -a "import" -d 'Merge a translator\'s sheet into the lang files'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and not __fish_seen_subcommand_from status export import help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from status" -l locale -d 'The languages to report on, such as de_de [default: all that have a lang file]' -r
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from status" -l top -d 'How many missing keys to show for each' -r
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from status" -l format -d 'How to print the report' -r -f -a "human\t''
json\t''"
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from status" -l conversations -d 'How many conversations to listen to' -r
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from status" -l scenario -d 'A TOML file that pins the place, the moment or the people' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from status" -l seed -d 'A number, or `random`' -r
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from status" -l threads -d 'How many threads to use; the result is the same [default: one for each core]' -r
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from status" -l base -d 'What lies under your packs: the path of the mod\'s jar, `builtin` or `none`' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from status" -l mods -d 'The installed mods, or `none` [default: each mod may be there or not]' -r
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from status" -l config -d 'The configuration [default: the nearest townstead.toml]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from status" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from status" -l include-base -d 'Take in the lines of the mod\'s jar, given with --base, as well as your own'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from status" -s h -l help -d 'Print help'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from export" -l locale -d 'The language to translate into, such as de_de' -r
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from export" -s o -l out -d 'The file to write [default: LOCALE.csv]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from export" -l separator -d 'What stands between cells; Excel wants a semicolon where decimals have a comma' -r -f -a "comma\t''
semicolon\t''
tab\t''"
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from export" -l conversations -d 'How many conversations to listen to' -r
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from export" -l scenario -d 'A TOML file that pins the place, the moment or the people' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from export" -l seed -d 'A number, or `random`' -r
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from export" -l threads -d 'How many threads to use; the result is the same [default: one for each core]' -r
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from export" -l base -d 'What lies under your packs: the path of the mod\'s jar, `builtin` or `none`' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from export" -l mods -d 'The installed mods, or `none` [default: each mod may be there or not]' -r
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from export" -l config -d 'The configuration [default: the nearest townstead.toml]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from export" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from export" -l missing -d 'Only the keys that have no translation yet'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from export" -l force -d 'Replace a sheet even if it holds work that has not been imported'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from export" -l include-base -d 'Take in the lines of the mod\'s jar, given with --base, as well as your own'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from export" -s h -l help -d 'Print help'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from import" -l locale -d 'The sheet\'s language [default: the one that it was exported for]' -r
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from import" -l format -d 'How to print the report' -r -f -a "human\t''
json\t''"
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from import" -l base -d 'What lies under your packs: the path of the mod\'s jar, `builtin` or `none`' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from import" -l mods -d 'The installed mods, or `none` [default: each mod may be there or not]' -r
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from import" -l config -d 'The configuration [default: the nearest townstead.toml]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from import" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from import" -l force -d 'Let an edited cell win even where the lang file has changed too'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from import" -l dry-run -d 'Say what would be written, and write nothing'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from import" -s h -l help -d 'Print help'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from help" -f -a "status" -d 'How much each language has, and which missing keys players hear most'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from help" -f -a "export" -d 'Write a CSV sheet for a translator'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from help" -f -a "import" -d 'Merge a translator\'s sheet into the lang files'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c townstead -n "__fish_townstead_using_subcommand init" -l starter -d 'The dialogue to start from [default: lines, or none if the folder has dialogue already]' -r -f -a "lines\t'More lines for the mod\'s own pools'
voice\t'A culture with its own way of speaking'
topic\t'Something new to talk about'"
complete -c townstead -n "__fish_townstead_using_subcommand init" -l namespace -d 'The name of your folder under data/ [default: from the project folder\'s name]' -r
complete -c townstead -n "__fish_townstead_using_subcommand init" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_using_subcommand init" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c townstead -n "__fish_townstead_using_subcommand schema" -l out -d 'Write the schemas into this folder instead of printing' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand schema" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_using_subcommand schema" -s h -l help -d 'Print help'
complete -c townstead -n "__fish_townstead_using_subcommand completions" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_using_subcommand completions" -s h -l help -d 'Print help'
complete -c townstead -n "__fish_townstead_using_subcommand help; and not __fish_seen_subcommand_from check simulate sample explain village diff translate init schema completions help" -f -a "check" -d 'Find mistakes, and lines that can never be said'
complete -c townstead -n "__fish_townstead_using_subcommand help; and not __fish_seen_subcommand_from check simulate sample explain village diff translate init schema completions help" -f -a "simulate" -d 'Run whole villages, and report coverage, drift and repetition'
complete -c townstead -n "__fish_townstead_using_subcommand help; and not __fish_seen_subcommand_from check simulate sample explain village diff translate init schema completions help" -f -a "sample" -d 'Read dialogues'
complete -c townstead -n "__fish_townstead_using_subcommand help; and not __fish_seen_subcommand_from check simulate sample explain village diff translate init schema completions help" -f -a "explain" -d 'Tell all about one part, pool or rule'
complete -c townstead -n "__fish_townstead_using_subcommand help; and not __fish_seen_subcommand_from check simulate sample explain village diff translate init schema completions help" -f -a "village" -d 'Follow one village day by day: its story, and how soon a player tires of the talk'
complete -c townstead -n "__fish_townstead_using_subcommand help; and not __fish_seen_subcommand_from check simulate sample explain village diff translate init schema completions help" -f -a "diff" -d 'Review what a change does to the talk'
complete -c townstead -n "__fish_townstead_using_subcommand help; and not __fish_seen_subcommand_from check simulate sample explain village diff translate init schema completions help" -f -a "translate" -d 'See how much is translated, and pass sheets to and from translators'
complete -c townstead -n "__fish_townstead_using_subcommand help; and not __fish_seen_subcommand_from check simulate sample explain village diff translate init schema completions help" -f -a "init" -d 'Start a pack, with editor settings and checks for GitHub'
complete -c townstead -n "__fish_townstead_using_subcommand help; and not __fish_seen_subcommand_from check simulate sample explain village diff translate init schema completions help" -f -a "schema" -d 'Print or write the JSON Schemas of the pack files'
complete -c townstead -n "__fish_townstead_using_subcommand help; and not __fish_seen_subcommand_from check simulate sample explain village diff translate init schema completions help" -f -a "completions" -d 'Print a completion script for a shell'
complete -c townstead -n "__fish_townstead_using_subcommand help; and not __fish_seen_subcommand_from check simulate sample explain village diff translate init schema completions help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c townstead -n "__fish_townstead_using_subcommand help; and __fish_seen_subcommand_from translate" -f -a "status" -d 'How much each language has, and which missing keys players hear most'
complete -c townstead -n "__fish_townstead_using_subcommand help; and __fish_seen_subcommand_from translate" -f -a "export" -d 'Write a CSV sheet for a translator'
complete -c townstead -n "__fish_townstead_using_subcommand help; and __fish_seen_subcommand_from translate" -f -a "import" -d 'Merge a translator\'s sheet into the lang files'
