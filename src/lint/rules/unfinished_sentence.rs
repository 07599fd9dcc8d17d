use crate::lint::prelude::*;

rule! {
    /// The text of a line does not end like a sentence. Players see the next part follow it after only a space, and the
    /// game logs an error. The text must end with one of `. ! ? … " ' ) 。 ！ ？`. A curly quote, a `]` or a placeholder
    /// does not count.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": { "hail": "Hail, {other}" } }
    /// ```
    ///
    /// End the sentence. Here, write `Hail, {other}!`.
    "unfinished-sentence", Error, check
}

const ENDS: [char; 10] = ['.', '!', '?', '…', '"', '\'', ')', '。', '！', '？'];

fn check(context: &Context) -> Vec<Diagnostic> {
    let unfinished = context.own_parts().filter(|(_, part)| !part.source().trim_end().ends_with(ENDS));
    let findings = unfinished.map(|(id, part)| {
        let help = match part.source().trim_end().chars().last() {
            Some('”' | '’' | '»' | '」') => "Use straight quotes, or put the full stop after the quote.",
            Some('}') => "Add a full stop, ! or ? after the closing brace.",
            _ => "Add a full stop, ! or ? at the end.",
        };
        let message = "Players see this text run into the next part, because it does not end like a sentence.";
        Diagnostic::new(context.at_text(part), message).help(help).about([id])
    });
    findings.collect()
}
