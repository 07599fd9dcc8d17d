//! The pattern with which a language puts a line's parts together.

/// The lang key that joins this many parts.
pub fn frame_key(parts: usize) -> String {
    format!("townstead.frame.{parts}")
}

/// A pattern such as `%2$s %1$s`.
#[derive(Debug, Clone)]
pub struct Joining<'a>(Vec<Piece<'a>>);

#[derive(Debug, Clone)]
enum Piece<'a> {
    Literal(&'a str),
    /// Counted from 1.
    Position(usize),
}

impl<'a> Joining<'a> {
    /// Reads numbered positions such as `%1$s`. Any other `%` stays as typed, `%s` and `%%` included.
    pub fn parse(pattern: &'a str) -> Self {
        let (mut pieces, mut rest) = (Vec::new(), pattern);
        while let Some((before, after)) = rest.split_once('%') {
            let (digits, tail) = after.split_at(after.bytes().take_while(u8::is_ascii_digit).count());
            let (piece, remainder) = match (digits.parse(), tail.strip_prefix("$s")) {
                (Ok(position), Some(remainder)) => (Piece::Position(position), remainder),
                _ => (Piece::Literal("%"), after),
            };
            pieces.extend([Piece::Literal(before), piece]);
            rest = remainder;
        }
        pieces.push(Piece::Literal(rest));
        Self(pieces)
    }

    /// The positions that it prints, counted from 1.
    pub fn positions(&self) -> impl Iterator<Item = usize> {
        self.0.iter().filter_map(|piece| match piece {
            Piece::Position(position) => Some(*position),
            Piece::Literal(_) => None,
        })
    }

    /// The whole line.
    pub fn join(&self, parts: &[String]) -> String {
        let text = self.0.iter().map(|piece| match piece {
            Piece::Literal(text) => *text,
            Piece::Position(position) => parts.get(position.wrapping_sub(1)).map_or("", String::as_str),
        });
        text.collect()
    }
}
