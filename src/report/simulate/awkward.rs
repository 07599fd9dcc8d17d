//! Talk that reads awkwardly.

use super::{Chapter, Section, View, list};
use crate::english::count;
use crate::format::short_id;
use crate::simulate::awkward::AwkwardMoment;

pub(super) fn chapter(view @ View { report, .. }: &View) -> Chapter {
    let moments = count(report.awkward.iter().map(|it| it.count).sum::<u64>(), "awkward moment");
    let summary = format!("We found {moments} in {}.", count(report.detailed_conversations, "conversation"));
    let items = report.awkward.iter().map(|seen| {
        let what = match seen.what.kind {
            AwkwardMoment::AnswerAfterSetPiece => "a question was answered only after a set piece",
            AwkwardMoment::OwnQuestionAnswered => "a villager answered their own question",
            AwkwardMoment::OnlyHelloAndGoodbye => "two villagers said only hello and goodbye",
            AwkwardMoment::NothingSaid => "two villagers met and said nothing",
            AwkwardMoment::GreetingNotReturned => "a villager did not return a greeting",
            AwkwardMoment::TopicIgnored => "a villager started a topic and got no reply",
            AwkwardMoment::SaidTwice => "a sentence was said twice in one conversation",
            AwkwardMoment::NamedTwice => "one line said the listener's name twice",
        };
        let cause = seen.what.causes[0].what.name.as_deref().map(|name| format!(" One cause is {}.", short_id(name)));
        view.seen(seen, format!("{what}.{}", cause.unwrap_or_default()))
    });
    Chapter { section: Section::Awkward, title: "Awkward moments", summary, lists: vec![list("", items)] }
}
