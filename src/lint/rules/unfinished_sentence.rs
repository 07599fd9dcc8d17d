use crate::lint::prelude::*;

rule! {
    /// A line whose text does not end in one of `. ! ? … " ' ) 。 ！ ？`. The game complains in its log, and the next part
    /// runs on from this one with only a space between. Curly closing quotes, `]` and a placeholder do not count as an
    /// end.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": { "hail": "Hail, {other}" } }
    /// ```
    ///
    /// End the sentence.
    "unfinished-sentence", Error, check
}

const ENDS: [char; 10] = ['.', '!', '?', '…', '"', '\'', ')', '。', '！', '？'];

fn check(context: &Context) -> Vec<Diagnostic> {
    let unfinished = context.own_parts().filter(|(_, part)| !part.source().trim_end().ends_with(ENDS));
    let findings = unfinished.map(|(id, part)| {
        let help = match part.source().trim_end().chars().last() {
            Some('”' | '’' | '»' | '」') => {
                "the game takes only straight quotes for an end: use those, or put the full stop last"
            }
            Some('}') => "the game looks at the text as written, so put the . ! or ? after the closing brace",
            _ => "end it with . ! ? or …",
        };
        let message = "this line does not end a sentence, so the next part would run on from it";
        Diagnostic::new(context.at_text(part), message).help(help).about([id])
    });
    findings.collect()
}
