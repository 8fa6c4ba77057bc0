//! Reads a URL's TLS parameters, in the spellings of the common drivers.
//!
//! sqlx ignores parameters that it does not know, and could then send the password in plain text.
//! Here each request for TLS is obeyed or refused, and the strictest one wins.

use std::fs::File;

use anyhow::{Context, bail};
use sqlx::postgres::{PgConnectOptions, PgSslMode};

use crate::excerpt::excerpt;

/// Each environment variable, with the parameter that it sets if the URL does not.
pub const VARIABLES: [(&str, &str); 8] = [
    ("PGCHANNELBINDING", "channelbinding"),
    ("PGGSSENCMODE", "gssencmode"),
    ("PGREQUIRESSL", "requiressl"),
    ("PGSSLCERT", "sslcert"),
    ("PGSSLKEY", "sslkey"),
    ("PGSSLMODE", "sslmode"),
    ("PGSSLNEGOTIATION", "sslnegotiation"),
    ("PGSSLROOTCERT", "sslrootcert"),
];

/// A parameter with one of these in its name is about encryption.
const KEYWORDS: [&str; 7] = ["ssl", "tls", "crypt", "gssenc", "cert", "secure", "channelbinding"];
const YES: [&str; 7] = ["", "1", "on", "true", "yes", "require", "required"];
/// The values that do not require encryption.
const NO: [&str; 7] = ["0", "off", "false", "no", "disable", "allow", "prefer"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum TlsLevel {
    Never,
    IfOffered,
    Required,
    FromAuthority,
    ForHost,
}

#[derive(Default)]
pub struct Encryption {
    level: Option<TlsLevel>,
    authority: Option<Pem>,
    certificate: Option<Pem>,
    key: Option<Pem>,
}

enum Pem {
    File(String),
    Text(String),
}

/// `name` is in lower case, without `-` or `_`.
pub fn is_tls_parameter(name: &str) -> bool {
    KEYWORDS.iter().any(|word| name.contains(word))
}

impl Encryption {
    /// `name` must be normalised as for [`is_tls_parameter`].
    pub fn apply_parameter(&mut self, name: &str, value: &str) -> anyhow::Result<()> {
        let word = value.trim().to_ascii_lowercase().replace('_', "-");
        let level = match (name, word.as_str()) {
            ("sslmode", "disable") => TlsLevel::Never,
            ("sslmode", "allow" | "prefer") => TlsLevel::IfOffered,
            ("sslmode" | "ssl", "no-verify") => TlsLevel::Required,
            ("sslmode" | "ssl", "verify-ca") => TlsLevel::FromAuthority,
            ("sslmode" | "ssl", "verify-full") | ("sslaccept", "strict") => TlsLevel::ForHost,
            ("sslrootcert" | "sslca" | "sslcert" | "sslkey", "") => return Ok(()),
            // The built-in public authorities are always trusted, so no certificate is needed.
            ("sslrootcert", "system") => {
                self.authority = Some(Pem::Text(String::new()));
                TlsLevel::ForHost
            }
            ("sslrootcert" | "sslca", _) => {
                self.authority = Some(Pem::of(name, value)?);
                TlsLevel::FromAuthority
            }
            ("sslcert", _) => {
                self.certificate = Some(Pem::of(name, value)?);
                TlsLevel::Required
            }
            ("sslkey", _) => {
                self.key = Some(Pem::of(name, value)?);
                TlsLevel::Required
            }
            // sqlx has no channel binding, so these get TLS, which is the closest that it can do.
            ("channelbinding", "require")
            | ("sslnegotiation", "direct")
            | ("sslaccept", "accept-invalid-certs")
            | ("sslminprotocolversion", "tlsv1.2") => TlsLevel::Required,
            ("sslmode" | "ssl" | "requiressl" | "usessl" | "tls" | "encrypt", word)
                if YES.contains(&word) =>
            {
                TlsLevel::Required
            }
            ("sslsni", _) | ("sslnegotiation", "postgres") => return Ok(()),
            (_, word) if NO.contains(&word) => return Ok(()),
            _ => bail!(
                "{} asks for encryption in a way that the bot cannot give. Use sslmode=require or sslmode=verify-full",
                excerpt(name)
            ),
        };
        self.level = self.level.max(Some(level));
        Ok(())
    }

    pub fn apply(self, mut options: PgConnectOptions) -> PgConnectOptions {
        options = match self.authority {
            Some(Pem::File(path)) => options.ssl_root_cert(path),
            Some(Pem::Text(text)) => options.ssl_root_cert_from_pem(text.into_bytes()),
            None => options,
        };
        options = match self.certificate {
            Some(Pem::File(path)) => options.ssl_client_cert(path),
            Some(Pem::Text(text)) => options.ssl_client_cert_from_pem(text),
            None => options,
        };
        options = match self.key {
            Some(Pem::File(path)) => options.ssl_client_key(path),
            Some(Pem::Text(text)) => options.ssl_client_key_from_pem(text),
            None => options,
        };
        options.ssl_mode(match self.level {
            Some(TlsLevel::Never) => PgSslMode::Disable,
            Some(TlsLevel::IfOffered) | None => PgSslMode::Prefer,
            Some(TlsLevel::Required) => PgSslMode::Require,
            Some(TlsLevel::FromAuthority) => PgSslMode::VerifyCa,
            Some(TlsLevel::ForHost) => PgSslMode::VerifyFull,
        })
    }
}

impl Pem {
    fn of(name: &str, value: &str) -> anyhow::Result<Self> {
        if value.trim_start().starts_with("-----BEGIN") {
            return Ok(Self::Text(value.to_owned()));
        }
        // Check the file now, since later a missing one would look like a server that is down.
        File::open(value).with_context(|| format!("the file of {name} cannot be read"))?;
        Ok(Self::File(value.to_owned()))
    }
}
