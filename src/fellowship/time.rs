//! The clock, and what each day wears away.

use super::Fellowship;

/// The length of a day.
pub const MINUTES_PER_DAY: u64 = 1440;

impl Fellowship {
    /// Minutes since the village began.
    pub fn now(&self) -> u64 {
        self.now
    }

    /// Moves the clock on. At each midnight that it reaches, base regard decays and faint acquaintances who have long
    /// been apart are forgotten. For two who never met, the time apart counts from when the record was made.
    pub fn advance(&mut self, minutes: u64) {
        let end = self.now.saturating_add(minutes);
        for day in self.now / MINUTES_PER_DAY..end / MINUTES_PER_DAY {
            self.pass_midnight((day + 1) * MINUTES_PER_DAY);
        }
        self.now = end;
    }

    fn pass_midnight(&mut self, now: u64) {
        let settings = &self.settings;
        for person in &mut self.people {
            let fading = settings.fading * person.knobs.fading;
            let forgets = settings.forget > 0.0 && fading > 0.0;
            let memory = if forgets { settings.forget * MINUTES_PER_DAY as f64 / fading } else { f64::INFINITY };
            person.records.retain_mut(|record| {
                record.base.fade(settings.decay * fading);
                if !record.sentiments.is_empty() {
                    record.trim_sentiments(now, settings.sentiments);
                }
                let faint = record.base_regard().abs().max(record.attraction().abs()) < settings.forget_below;
                !(faint && record.sentiments.is_empty() && (now - record.since) as f64 >= memory)
            });
        }
    }
}
