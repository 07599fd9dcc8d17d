//! `townstead/status`, a notification for an editor's status bar.

use gen_lsp_types::{LspNotificationMethod, MessageDirection, Notification};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    /// The findings that were published may be out of date.
    pub checking: bool,
    /// Why some project is not checked.
    pub error: Option<String>,
    /// Which base each project lies on: `builtin`, `none` or a path.
    pub bases: Vec<String>,
}

impl Notification for Status {
    type Params = Self;
    const METHOD: LspNotificationMethod<'static> = LspNotificationMethod::Custom("townstead/status");
    const MESSAGE_DIRECTION: MessageDirection = MessageDirection::ServerToClient;
}
