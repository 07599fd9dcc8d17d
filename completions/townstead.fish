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
complete -c townstead -n "__fish_townstead_needs_command" -f -a "init" -d 'Make a new pack, with a few lines to start from'
complete -c townstead -n "__fish_townstead_needs_command" -f -a "check" -d 'Find mistakes, and lines that villagers can never say'
complete -c townstead -n "__fish_townstead_needs_command" -f -a "sample" -d 'Read some conversations, as players would see them'
complete -c townstead -n "__fish_townstead_needs_command" -f -a "proofread" -d 'Read each of your lines after what it follows, and keep apart those that make no sense together'
complete -c townstead -n "__fish_townstead_needs_command" -f -a "simulate" -d 'Run many conversations, to see which lines repeat and what to write next'
complete -c townstead -n "__fish_townstead_needs_command" -f -a "explain" -d 'Find out when a line is said, what a pool is for, or what a rule means'
complete -c townstead -n "__fish_townstead_needs_command" -f -a "village" -d 'Follow one village day by day, to see how soon a player hears the same lines again'
complete -c townstead -n "__fish_townstead_needs_command" -f -a "diff" -d 'Compare two versions of a pack, to see what changes for players'
complete -c townstead -n "__fish_townstead_needs_command" -f -a "translate" -d 'See how much is translated, and send sheets to translators'
complete -c townstead -n "__fish_townstead_needs_command" -f -a "rename" -d 'Give a line, pool, topic or anything else a new name, in every file that has it'
complete -c townstead -n "__fish_townstead_needs_command" -f -a "pack" -d 'Check a pack, and make a zip of it that the game loads'
complete -c townstead -n "__fish_townstead_needs_command" -f -a "schema" -d 'Get the JSON Schemas that let an editor check pack files as you type'
complete -c townstead -n "__fish_townstead_needs_command" -f -a "lsp" -d 'Give an editor findings, suggestions and more as you type. The editor runs this for you'
complete -c townstead -n "__fish_townstead_needs_command" -f -a "completions" -d 'Print a script that lets the Tab key complete townstead\'s commands'
complete -c townstead -n "__fish_townstead_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c townstead -n "__fish_townstead_using_subcommand init" -l starter -d 'The dialogue to start from [default: lines, or none if the folder has dialogue already]' -r -f -a "lines\t'More lines for the mod\'s own pools'
voice\t'A culture with its own way of speaking'
topic\t'Something new to talk about'"
complete -c townstead -n "__fish_townstead_using_subcommand init" -l namespace -d 'The name of your folder under data/ [default: from the project folder\'s name]' -r
complete -c townstead -n "__fish_townstead_using_subcommand init" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_using_subcommand init" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c townstead -n "__fish_townstead_using_subcommand check" -l format -d 'How to print the findings' -r -f -a "human\t'Each finding, with the line of your file and how to fix it'
concise\t'One line for each finding'
json\t'One JSON object, for other programs'
github\t'Annotations for GitHub Actions'
sarif\t'SARIF 2.1.0, for code scanning'"
complete -c townstead -n "__fish_townstead_using_subcommand check" -l deny -d 'Fail on warnings too, and not only on errors' -r -f -a "warnings\t''"
complete -c townstead -n "__fish_townstead_using_subcommand check" -l baseline -d 'Hide the old findings that are listed in this file. `none` shows them all [default: the baseline in townstead.toml]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand check" -l base -d 'The dialogue that your packs add to. Give the path of the mod\'s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand check" -l mods -d 'The other mods that players have, or `none` [default: players may have any mod, or not have it]' -r
complete -c townstead -n "__fish_townstead_using_subcommand check" -l config -d 'The settings file [default: townstead.toml in this folder, or in a folder above it]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand check" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_using_subcommand check" -l fix -d 'Fix the mistakes that are safe to fix automatically, and then check. This changes your files'
complete -c townstead -n "__fish_townstead_using_subcommand check" -l diff -d 'Show what --fix would change, and change nothing. The exit status is 1 if there is something to fix'
complete -c townstead -n "__fish_townstead_using_subcommand check" -l watch -d 'Keep running, and check again each time you save a file'
complete -c townstead -n "__fish_townstead_using_subcommand check" -l write-baseline -d 'List today\'s findings in a baseline file, so that later checks show only new ones'
complete -c townstead -n "__fish_townstead_using_subcommand check" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l count -d 'How many conversations to show' -r
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l replay -d 'Show the conversation with this seed again. It needs the same packs and scenario as before' -r
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l locale -d 'The language to read in, such as de_de' -r
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l topic -d 'Show only conversations about this topic' -r
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l culture -d 'Show only conversations in which someone of this culture speaks' -r
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l part -d 'Show only conversations with this line. Name it by its id, its key, some of its words in quotes, or as file.json:12' -r
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l why -d 'Say what kept this line out of each conversation. Name it as for --part' -r
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l format -d 'How to print the conversations' -r -f -a "human\t''
json\t''"
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l speaker -d 'Who starts the talk, such as senior,hungry. Give a stage, gender, personality, culture, profession, need or persona, with commas between' -r
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l listener -d 'Whom they talk to, in the same words' -r
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l weather -d 'clear, rain, snow or thunder' -r
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l time -d 'day or night' -r
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l venue -d 'The venue at which they meet' -r
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l scenario -d 'A TOML file in which you choose the place, the time or the villagers' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l seed -d 'A number, or `random`. The same number always gives the same villages' -r
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l threads -d 'How many processor cores to use. This changes only the speed [default: all of them]' -r
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l base -d 'The dialogue that your packs add to. Give the path of the mod\'s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l mods -d 'The other mods that players have, or `none` [default: players may have any mod, or not have it]' -r
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l config -d 'The settings file [default: townstead.toml in this folder, or in a folder above it]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_using_subcommand sample" -l trace -d 'Show how each line was made: its move, parts, topic, thread, mood and interest'
complete -c townstead -n "__fish_townstead_using_subcommand sample" -s h -l help -d 'Print help'
complete -c townstead -n "__fish_townstead_using_subcommand proofread" -l part -d 'Only this line. Give its key, its id, or a few of its words' -r
complete -c townstead -n "__fish_townstead_using_subcommand proofread" -l top -d 'How many pools to show for each line, and how many lines for each pool [default: 4, or all with --part]' -r
complete -c townstead -n "__fish_townstead_using_subcommand proofread" -l html -d 'Save a web page on which to judge the pairs, such as proofread.html' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand proofread" -l accept -d 'Say that this line makes sense: after all that you have not judged yet, or only after what --after names' -r
complete -c townstead -n "__fish_townstead_using_subcommand proofread" -l reject -d 'Say that this line makes no sense after what --after names' -r
complete -c townstead -n "__fish_townstead_using_subcommand proofread" -l after -d 'The earlier line, or a whole pool. You can give this several times' -r
complete -c townstead -n "__fish_townstead_using_subcommand proofread" -l import -d 'Take in the judgements that you downloaded from the page' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand proofread" -l conversations -d 'How many conversations to listen to. More of them find rarer pairs [default: 350000, or 50000 for each trial of --apply]' -r
complete -c townstead -n "__fish_townstead_using_subcommand proofread" -l format -d 'How to print the result' -r -f -a "human\t''
json\t''"
complete -c townstead -n "__fish_townstead_using_subcommand proofread" -l scenario -d 'A TOML file in which you choose the place, the time or the villagers' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand proofread" -l seed -d 'A number, or `random`. The same number always gives the same villages' -r
complete -c townstead -n "__fish_townstead_using_subcommand proofread" -l threads -d 'How many processor cores to use. This changes only the speed [default: all of them]' -r
complete -c townstead -n "__fish_townstead_using_subcommand proofread" -l base -d 'The dialogue that your packs add to. Give the path of the mod\'s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand proofread" -l mods -d 'The other mods that players have, or `none` [default: players may have any mod, or not have it]' -r
complete -c townstead -n "__fish_townstead_using_subcommand proofread" -l config -d 'The settings file [default: townstead.toml in this folder, or in a folder above it]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand proofread" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_using_subcommand proofread" -l all -d 'Also show the pairs that you have judged'
complete -c townstead -n "__fish_townstead_using_subcommand proofread" -l ask -d 'Go through the new pairs, and judge each with one key'
complete -c townstead -n "__fish_townstead_using_subcommand proofread" -l apply -d 'Add conditions to your lines, so that rejected pairs are no longer said. This changes your files'
complete -c townstead -n "__fish_townstead_using_subcommand proofread" -l diff -d 'With --apply: show what would change, and change nothing'
complete -c townstead -n "__fish_townstead_using_subcommand proofread" -l allow-rarer -d 'With --apply: also add conditions that make a line far rarer'
complete -c townstead -n "__fish_townstead_using_subcommand proofread" -s h -l help -d 'Print help'
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l conversations -d 'How many conversations to run' -r
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l samples -d 'How many example conversations to show [default: 1, or 3 in JSON, or 12 with --html]' -r
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l show -d 'Show these sections in full, instead of the short report' -r -f -a "write-next\t'Where new lines would help most'
voices\t'Whether each voice has enough marked lines'
dead\t'Parts that can never be said'
coverage\t'Parts that were not said in this run'
assumed\t'Names that nothing defines, and the lines that rest on them'
repeats\t'The lines that players hear again and again'
drift\t'Where villagers do not stay on the subject'
failures\t'Where a villager has no line to say'
coherence\t'Awkward moments, such as a greeting that is not returned'
all\t'All of these'"
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l top -d 'How many items to show in each list [default: up to 3, or 10 with --show or --html, or 5 with --show in Markdown]' -r
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l html -d 'Also save the whole report as a web page, such as report.html' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l format -d 'How to print the report' -r -f -a "human\t'A short report that starts with what to do next'
json\t'Every figure, for a script'
markdown\t'For a comment on a pull request'"
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l min-coverage -d 'Fail if less than this share of your parts is said, such as 90%. Dead parts do not count' -r
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l max-dead -d 'Fail if more than this many parts can never be said' -r
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l max-drift -d 'Fail if villagers change thread more often than this, such as 40%' -r
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l max-repeats -d 'Fail if more than this share of what villagers say is a repeat, such as 15%. Set pieces count too' -r
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l scenario -d 'A TOML file in which you choose the place, the time or the villagers' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l seed -d 'A number, or `random`. The same number always gives the same villages' -r
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l threads -d 'How many processor cores to use. This changes only the speed [default: all of them]' -r
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l base -d 'The dialogue that your packs add to. Give the path of the mod\'s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l mods -d 'The other mods that players have, or `none` [default: players may have any mod, or not have it]' -r
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l config -d 'The settings file [default: townstead.toml in this folder, or in a folder above it]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_using_subcommand simulate" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c townstead -n "__fish_townstead_using_subcommand explain" -l kind -d 'Which kind of thing you mean, if several have the same id' -r -f -a "pool\t''
topic\t''
voice\t''
move\t''
subject\t''
question\t''
pair\t''
encounter\t''"
complete -c townstead -n "__fish_townstead_using_subcommand explain" -l conversations -d 'How many conversations to run, to count how often it is said' -r
complete -c townstead -n "__fish_townstead_using_subcommand explain" -l top -d 'How many items to show in each list' -r
complete -c townstead -n "__fish_townstead_using_subcommand explain" -l format -d 'How to print the answer' -r -f -a "human\t''
json\t''"
complete -c townstead -n "__fish_townstead_using_subcommand explain" -l scenario -d 'A TOML file in which you choose the place, the time or the villagers' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand explain" -l seed -d 'A number, or `random`. The same number always gives the same villages' -r
complete -c townstead -n "__fish_townstead_using_subcommand explain" -l threads -d 'How many processor cores to use. This changes only the speed [default: all of them]' -r
complete -c townstead -n "__fish_townstead_using_subcommand explain" -l base -d 'The dialogue that your packs add to. Give the path of the mod\'s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand explain" -l mods -d 'The other mods that players have, or `none` [default: players may have any mod, or not have it]' -r
complete -c townstead -n "__fish_townstead_using_subcommand explain" -l config -d 'The settings file [default: townstead.toml in this folder, or in a folder above it]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand explain" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_using_subcommand explain" -s h -l help -d 'Print help'
complete -c townstead -n "__fish_townstead_using_subcommand village" -l days -d 'How many days to follow the village. With --resume, these days are added' -r
complete -c townstead -n "__fish_townstead_using_subcommand village" -l villagers -d 'How many villagers live there [default: 14 to 22]' -r
complete -c townstead -n "__fish_townstead_using_subcommand village" -l transcript -d 'Show the conversations that the player read on these days, such as 3 or 3-5' -r
complete -c townstead -n "__fish_townstead_using_subcommand village" -l log -d 'Show who met, and how their feelings changed, on these days, such as 3 or 3-5' -r
complete -c townstead -n "__fish_townstead_using_subcommand village" -l locale -d 'The language in which to show the lines, such as de_de' -r
complete -c townstead -n "__fish_townstead_using_subcommand village" -l top -d 'How many items to show in each list' -r
complete -c townstead -n "__fish_townstead_using_subcommand village" -l format -d 'How to print the report' -r -f -a "human\t''
json\t''"
complete -c townstead -n "__fish_townstead_using_subcommand village" -l html -d 'Also save a web page with pictures of the relationships and the repetition' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand village" -l save -d 'Save the village after the last day, so that you can continue later' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand village" -l resume -d 'Continue with a village that --save wrote' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand village" -l scenario -d 'A TOML file in which you choose the place, the time or the villagers' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand village" -l seed -d 'A number, or `random`. The same number always gives the same villages' -r
complete -c townstead -n "__fish_townstead_using_subcommand village" -l threads -d 'How many processor cores to use. This changes only the speed [default: all of them]' -r
complete -c townstead -n "__fish_townstead_using_subcommand village" -l base -d 'The dialogue that your packs add to. Give the path of the mod\'s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand village" -l mods -d 'The other mods that players have, or `none` [default: players may have any mod, or not have it]' -r
complete -c townstead -n "__fish_townstead_using_subcommand village" -l config -d 'The settings file [default: townstead.toml in this folder, or in a folder above it]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand village" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_using_subcommand village" -l force -d 'Save even if that replaces another saved village, or if one of your files does not load'
complete -c townstead -n "__fish_townstead_using_subcommand village" -s h -l help -d 'Print help'
complete -c townstead -n "__fish_townstead_using_subcommand diff" -l conversations -d 'How many conversations to run with each version' -r
complete -c townstead -n "__fish_townstead_using_subcommand diff" -l margin -d 'How much worse a figure may get before the change fails. 2% lets repeats go from 10% to 12%. Differences that come from chance do not count' -r
complete -c townstead -n "__fish_townstead_using_subcommand diff" -l top -d 'How many items to show in each list, and how many example conversations' -r
complete -c townstead -n "__fish_townstead_using_subcommand diff" -l format -d 'How to print the report' -r -f -a "human\t'For a terminal'
json\t'One JSON object, with every item of every list'
markdown\t'One comment for a pull request'"
complete -c townstead -n "__fish_townstead_using_subcommand diff" -l scenario -d 'A TOML file in which you choose the place, the time or the villagers' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand diff" -l seed -d 'A number, or `random`. The same number always gives the same villages' -r
complete -c townstead -n "__fish_townstead_using_subcommand diff" -l threads -d 'How many processor cores to use. This changes only the speed [default: all of them]' -r
complete -c townstead -n "__fish_townstead_using_subcommand diff" -l base -d 'The dialogue that your packs add to. Give the path of the mod\'s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand diff" -l mods -d 'The other mods that players have, or `none` [default: players may have any mod, or not have it]' -r
complete -c townstead -n "__fish_townstead_using_subcommand diff" -l config -d 'The settings file [default: townstead.toml in this folder, or in a folder above it]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand diff" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_using_subcommand diff" -l accept-damage -d 'Pass even if the change does damage. The report still shows the damage, marked as accepted'
complete -c townstead -n "__fish_townstead_using_subcommand diff" -l only-settings -d 'Compare only townstead.toml, the baseline and the judgements, and fail if they let more pass than before'
complete -c townstead -n "__fish_townstead_using_subcommand diff" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and not __fish_seen_subcommand_from status export import english record help" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_using_subcommand translate; and not __fish_seen_subcommand_from status export import english record help" -s h -l help -d 'Print help'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and not __fish_seen_subcommand_from status export import english record help" -f -a "status" -d 'Show how much is translated, and which missing lines players see most often'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and not __fish_seen_subcommand_from status export import english record help" -f -a "export" -d 'Make a sheet (a CSV file) for a translator to fill in'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and not __fish_seen_subcommand_from status export import english record help" -f -a "import" -d 'Copy the translations from a finished sheet, or from a translation site\'s file, into your lang files'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and not __fish_seen_subcommand_from status export import english record help" -f -a "english" -d 'Write your English lines as one lang file, for a site such as Crowdin or Weblate'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and not __fish_seen_subcommand_from status export import english record help" -f -a "record" -d 'Note which English your translations were made from, after you edit lang files by hand'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and not __fish_seen_subcommand_from status export import english record help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from status" -l locale -d 'The languages to report on, such as de_de [default: all that have a lang file]' -r
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from status" -l top -d 'How many missing translations to show for each language' -r
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from status" -l format -d 'How to print the report' -r -f -a "human\t''
json\t''"
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from status" -l conversations -d 'How many conversations to run, to find out which lines are said most often' -r
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from status" -l scenario -d 'A TOML file in which you choose the place, the time or the villagers' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from status" -l seed -d 'A number, or `random`. The same number always gives the same villages' -r
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from status" -l threads -d 'How many processor cores to use. This changes only the speed [default: all of them]' -r
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from status" -l base -d 'The dialogue that your packs add to. Give the path of the mod\'s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from status" -l mods -d 'The other mods that players have, or `none` [default: players may have any mod, or not have it]' -r
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from status" -l config -d 'The settings file [default: townstead.toml in this folder, or in a folder above it]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from status" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from status" -l include-base -d 'Include the mod\'s own lines too. This needs --base path/to/townstead.jar'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from status" -s h -l help -d 'Print help'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from export" -l locale -d 'The language to translate into, such as de_de' -r
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from export" -s o -l out -d 'The file to write [default: LOCALE.csv]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from export" -l separator -d 'The character between cells. If Excel shows each row in one cell, use semicolon' -r -f -a "comma\t''
semicolon\t''
tab\t''"
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from export" -l conversations -d 'How many conversations to run, to find out which lines are said most often' -r
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from export" -l scenario -d 'A TOML file in which you choose the place, the time or the villagers' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from export" -l seed -d 'A number, or `random`. The same number always gives the same villages' -r
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from export" -l threads -d 'How many processor cores to use. This changes only the speed [default: all of them]' -r
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from export" -l base -d 'The dialogue that your packs add to. Give the path of the mod\'s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from export" -l mods -d 'The other mods that players have, or `none` [default: players may have any mod, or not have it]' -r
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from export" -l config -d 'The settings file [default: townstead.toml in this folder, or in a folder above it]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from export" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from export" -l custom-locale -d 'Use that name even if it looks like a mistake for one of Minecraft\'s languages'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from export" -l missing -d 'Leave out the lines whose translation needs no work'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from export" -l force -d 'Replace an existing sheet, even if it has work that you have not imported. That work is lost'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from export" -l include-base -d 'Include the mod\'s own lines too. This needs --base path/to/townstead.jar'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from export" -s h -l help -d 'Print help'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from import" -l locale -d 'The sheet\'s language [default: the one that it was exported for, or that a JSON file is named after]' -r
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from import" -l format -d 'How to print the report' -r -f -a "human\t''
json\t''"
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from import" -l base -d 'The dialogue that your packs add to. Give the path of the mod\'s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from import" -l mods -d 'The other mods that players have, or `none` [default: players may have any mod, or not have it]' -r
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from import" -l config -d 'The settings file [default: townstead.toml in this folder, or in a folder above it]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from import" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from import" -l force -d 'Use the sheet\'s translation even if someone also changed that line in the lang file'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from import" -l dry-run -d 'Show what would happen, and change no file'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from import" -s h -l help -d 'Print help'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from english" -s o -l out -d 'The folder to write en_us.json into [default: translations]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from english" -l base -d 'The dialogue that your packs add to. Give the path of the mod\'s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from english" -l mods -d 'The other mods that players have, or `none` [default: players may have any mod, or not have it]' -r
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from english" -l config -d 'The settings file [default: townstead.toml in this folder, or in a folder above it]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from english" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from english" -l check -d 'Write nothing, and fail if the file is out of date'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from english" -l include-base -d 'Include the mod\'s own lines too. This needs --base path/to/townstead.jar'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from english" -s h -l help -d 'Print help'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from record" -l accept -d 'Lines whose translation fits today\'s English as it is. Give each one\'s key, or the end of it' -r
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from record" -l locale -d 'The language of those translations' -r
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from record" -l base -d 'The dialogue that your packs add to. Give the path of the mod\'s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from record" -l mods -d 'The other mods that players have, or `none` [default: players may have any mod, or not have it]' -r
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from record" -l config -d 'The settings file [default: townstead.toml in this folder, or in a folder above it]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from record" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from record" -s h -l help -d 'Print help'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from help" -f -a "status" -d 'Show how much is translated, and which missing lines players see most often'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from help" -f -a "export" -d 'Make a sheet (a CSV file) for a translator to fill in'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from help" -f -a "import" -d 'Copy the translations from a finished sheet, or from a translation site\'s file, into your lang files'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from help" -f -a "english" -d 'Write your English lines as one lang file, for a site such as Crowdin or Weblate'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from help" -f -a "record" -d 'Note which English your translations were made from, after you edit lang files by hand'
complete -c townstead -n "__fish_townstead_using_subcommand translate; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c townstead -n "__fish_townstead_using_subcommand rename" -l kind -d 'What OLD is, if several things have that name' -r -f -a "line\t''
pool\t''
voice\t''
move\t''
pair\t''
subject\t''
tag\t''
topic\t''
turn\t''
encounter\t''
culture\t''
question\t''
key\t''
state\t''
thread\t''
form\t''
register\t''
memory\t''
quality\t''"
complete -c townstead -n "__fish_townstead_using_subcommand rename" -l base -d 'The dialogue that your packs add to. Give the path of the mod\'s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand rename" -l mods -d 'The other mods that players have, or `none` [default: players may have any mod, or not have it]' -r
complete -c townstead -n "__fish_townstead_using_subcommand rename" -l config -d 'The settings file [default: townstead.toml in this folder, or in a folder above it]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand rename" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_using_subcommand rename" -l dry-run -d 'Show what would change, and change nothing'
complete -c townstead -n "__fish_townstead_using_subcommand rename" -s h -l help -d 'Print help'
complete -c townstead -n "__fish_townstead_using_subcommand pack" -l out -d 'The zip to write [default: the name of the pack\'s folder with .zip, in this folder]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand pack" -l base -d 'The dialogue that your packs add to. Give the path of the mod\'s jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand pack" -l mods -d 'The other mods that players have, or `none` [default: players may have any mod, or not have it]' -r
complete -c townstead -n "__fish_townstead_using_subcommand pack" -l config -d 'The settings file [default: townstead.toml in this folder, or in a folder above it]' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand pack" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_using_subcommand pack" -s h -l help -d 'Print help'
complete -c townstead -n "__fish_townstead_using_subcommand schema" -l out -d 'Save the schemas in this folder, and do not print them' -r -F
complete -c townstead -n "__fish_townstead_using_subcommand schema" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_using_subcommand schema" -s h -l help -d 'Print help'
complete -c townstead -n "__fish_townstead_using_subcommand lsp" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_using_subcommand lsp" -l stdio -d 'Some editors add this. The server always uses standard input and output'
complete -c townstead -n "__fish_townstead_using_subcommand lsp" -s h -l help -d 'Print help'
complete -c townstead -n "__fish_townstead_using_subcommand completions" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c townstead -n "__fish_townstead_using_subcommand completions" -s h -l help -d 'Print help'
complete -c townstead -n "__fish_townstead_using_subcommand help; and not __fish_seen_subcommand_from init check sample proofread simulate explain village diff translate rename pack schema lsp completions help" -f -a "init" -d 'Make a new pack, with a few lines to start from'
complete -c townstead -n "__fish_townstead_using_subcommand help; and not __fish_seen_subcommand_from init check sample proofread simulate explain village diff translate rename pack schema lsp completions help" -f -a "check" -d 'Find mistakes, and lines that villagers can never say'
complete -c townstead -n "__fish_townstead_using_subcommand help; and not __fish_seen_subcommand_from init check sample proofread simulate explain village diff translate rename pack schema lsp completions help" -f -a "sample" -d 'Read some conversations, as players would see them'
complete -c townstead -n "__fish_townstead_using_subcommand help; and not __fish_seen_subcommand_from init check sample proofread simulate explain village diff translate rename pack schema lsp completions help" -f -a "proofread" -d 'Read each of your lines after what it follows, and keep apart those that make no sense together'
complete -c townstead -n "__fish_townstead_using_subcommand help; and not __fish_seen_subcommand_from init check sample proofread simulate explain village diff translate rename pack schema lsp completions help" -f -a "simulate" -d 'Run many conversations, to see which lines repeat and what to write next'
complete -c townstead -n "__fish_townstead_using_subcommand help; and not __fish_seen_subcommand_from init check sample proofread simulate explain village diff translate rename pack schema lsp completions help" -f -a "explain" -d 'Find out when a line is said, what a pool is for, or what a rule means'
complete -c townstead -n "__fish_townstead_using_subcommand help; and not __fish_seen_subcommand_from init check sample proofread simulate explain village diff translate rename pack schema lsp completions help" -f -a "village" -d 'Follow one village day by day, to see how soon a player hears the same lines again'
complete -c townstead -n "__fish_townstead_using_subcommand help; and not __fish_seen_subcommand_from init check sample proofread simulate explain village diff translate rename pack schema lsp completions help" -f -a "diff" -d 'Compare two versions of a pack, to see what changes for players'
complete -c townstead -n "__fish_townstead_using_subcommand help; and not __fish_seen_subcommand_from init check sample proofread simulate explain village diff translate rename pack schema lsp completions help" -f -a "translate" -d 'See how much is translated, and send sheets to translators'
complete -c townstead -n "__fish_townstead_using_subcommand help; and not __fish_seen_subcommand_from init check sample proofread simulate explain village diff translate rename pack schema lsp completions help" -f -a "rename" -d 'Give a line, pool, topic or anything else a new name, in every file that has it'
complete -c townstead -n "__fish_townstead_using_subcommand help; and not __fish_seen_subcommand_from init check sample proofread simulate explain village diff translate rename pack schema lsp completions help" -f -a "pack" -d 'Check a pack, and make a zip of it that the game loads'
complete -c townstead -n "__fish_townstead_using_subcommand help; and not __fish_seen_subcommand_from init check sample proofread simulate explain village diff translate rename pack schema lsp completions help" -f -a "schema" -d 'Get the JSON Schemas that let an editor check pack files as you type'
complete -c townstead -n "__fish_townstead_using_subcommand help; and not __fish_seen_subcommand_from init check sample proofread simulate explain village diff translate rename pack schema lsp completions help" -f -a "lsp" -d 'Give an editor findings, suggestions and more as you type. The editor runs this for you'
complete -c townstead -n "__fish_townstead_using_subcommand help; and not __fish_seen_subcommand_from init check sample proofread simulate explain village diff translate rename pack schema lsp completions help" -f -a "completions" -d 'Print a script that lets the Tab key complete townstead\'s commands'
complete -c townstead -n "__fish_townstead_using_subcommand help; and not __fish_seen_subcommand_from init check sample proofread simulate explain village diff translate rename pack schema lsp completions help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c townstead -n "__fish_townstead_using_subcommand help; and __fish_seen_subcommand_from translate" -f -a "status" -d 'Show how much is translated, and which missing lines players see most often'
complete -c townstead -n "__fish_townstead_using_subcommand help; and __fish_seen_subcommand_from translate" -f -a "export" -d 'Make a sheet (a CSV file) for a translator to fill in'
complete -c townstead -n "__fish_townstead_using_subcommand help; and __fish_seen_subcommand_from translate" -f -a "import" -d 'Copy the translations from a finished sheet, or from a translation site\'s file, into your lang files'
complete -c townstead -n "__fish_townstead_using_subcommand help; and __fish_seen_subcommand_from translate" -f -a "english" -d 'Write your English lines as one lang file, for a site such as Crowdin or Weblate'
complete -c townstead -n "__fish_townstead_using_subcommand help; and __fish_seen_subcommand_from translate" -f -a "record" -d 'Note which English your translations were made from, after you edit lang files by hand'
