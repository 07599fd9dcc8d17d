//! Why a request has no result.

use lsp_server::ErrorCode;

#[derive(Debug, Clone, thiserror::Error)]
pub enum RequestError {
    #[error("The server does not know the method {0}.")]
    UnknownMethod(String),
    #[error("The parameters cannot be read: {0}.")]
    Parameters(String),
    #[error("The server needs `initialize` first.")]
    NotInitialized,
    #[error("{0}")]
    OutOfTurn(&'static str),
    #[error("A file changed before the answer was ready.")]
    Changed,
    /// A request for which nothing is an answer gets `null` instead.
    #[error("This file is not in a dialogue pack that townstead can read. To start a pack, run `townstead init`.")]
    NotInPack,
    /// In words for the writer.
    #[error("{0}")]
    Failed(String),
}

impl RequestError {
    pub fn failed(error: impl std::fmt::Display) -> Self {
        Self::Failed(error.to_string())
    }

    pub fn code(&self) -> ErrorCode {
        match self {
            Self::UnknownMethod(_) => ErrorCode::MethodNotFound,
            Self::Parameters(_) => ErrorCode::InvalidParams,
            Self::NotInitialized => ErrorCode::ServerNotInitialized,
            Self::OutOfTurn(_) => ErrorCode::InvalidRequest,
            Self::Changed => ErrorCode::ContentModified,
            Self::NotInPack | Self::Failed(_) => ErrorCode::RequestFailed,
        }
    }
}

impl From<crate::cancel::Cancelled> for RequestError {
    fn from(_: crate::cancel::Cancelled) -> Self {
        Self::Changed
    }
}

impl From<serde_json::Error> for RequestError {
    fn from(error: serde_json::Error) -> Self {
        Self::Parameters(error.to_string())
    }
}
