//! Reads a `postgres://` URL, as platforms hand it out and people paste it.

use std::fmt;

use anyhow::{anyhow, ensure};
use sqlx::ConnectOptions;
use sqlx::postgres::PgConnectOptions;
use tracing::subscriber::{NoSubscriber, with_default};
use tracing::warn;
use url::Url;

use super::encryption::{self, Encryption};
use crate::excerpt::excerpt;
use anyhow::Context;

const ADVICE: &str = "it must be like postgres://user:password@host/database?sslmode=require, with any / ? # @ or % in the password percent-encoded";
/// The parameters that are passed on to sqlx.
const DRIVER_PARAMETERS: [&str; 8] =
    ["application_name", "dbname", "host", "hostaddr", "options", "password", "port", "user"];
/// The variables that sqlx reads for itself, other than the password and those about encryption.
const DRIVER_VARIABLES: [&str; 7] =
    ["PGDATABASE", "PGHOST", "PGHOSTADDR", "PGOPTIONS", "PGPASSFILE", "PGPORT", "PGUSER"];
/// PostgreSQL would truncate a longer name.
const MAX_NAME_BYTES: usize = 63;

#[derive(Clone)]
pub struct PostgresAddress {
    pub options: PgConnectOptions,
    /// The schema that the URL names. With `None`, the session's search path decides.
    pub schema: Option<String>,
}

impl PostgresAddress {
    /// `variable` looks a name up in the environment.
    pub fn read(
        text: &str,
        default_password: Option<&str>,
        variable: impl Fn(&str) -> Option<String>,
    ) -> anyhow::Result<Self> {
        let mut url = parse(text)?;
        let parameters: Vec<(String, String)> = url.query_pairs().into_owned().collect();
        url.set_query(None);
        let mut encryption = Encryption::default();
        let mut schema = None;
        let mut has_password = url.password().is_some();
        let mut follows_password = false;
        for (name, value) in &parameters {
            ensure!(name == "password" || !hides_a_parameter(value), ADVICE);
            let plain_name = normalise(name);
            if DRIVER_PARAMETERS.contains(&name.as_str()) || name.starts_with("options[") {
                url.query_pairs_mut().append_pair(name, value);
            } else if encryption::is_tls_parameter(&plain_name) {
                encryption.apply_parameter(&plain_name, value)?;
            } else if ["schema", "currentschema", "searchpath"].contains(&plain_name.as_str()) {
                schema = Some(first_schema(value)?);
            } else if follows_password {
                // Do not log this name, which may be the rest of a password that contains `&`.
                warn!(
                    "the parameter after password in the database's URL is unknown, and is ignored"
                );
                continue;
            } else {
                warn!("{} in the database's URL is unknown, and is ignored", excerpt(name));
            }
            follows_password = name == "password";
            has_password |= follows_password;
        }
        for (variable_name, name) in encryption::VARIABLES {
            let is_in_url = parameters.iter().any(|(given, _)| normalise(given) == name);
            if let Some(value) = variable(variable_name).filter(|value| !value.is_empty())
                && !is_in_url
            {
                encryption.apply_parameter(name, &value).context(variable_name)?;
            }
        }

        // Silence sqlx here, and drop its error, because either could quote a password.
        let options = with_default(NoSubscriber::new(), || PgConnectOptions::from_url(&url));
        let mut options = options.map_err(|_| anyhow!(ADVICE))?;
        if let Some(password) = default_password.filter(|_| !has_password) {
            options = options.password(password);
        }
        Ok(Self { options: encryption.apply(options), schema })
    }
}

/// Shows the address without its password.
impl fmt::Display for PostgresAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let options = &self.options;
        let socket = options.get_socket().map(|folder| folder.to_string_lossy());
        let host = excerpt(socket.as_deref().unwrap_or(options.get_host()));
        let name = excerpt(options.get_database().unwrap_or(options.get_username()));
        write!(f, "postgres://{host}:{}/{name}", options.get_port())?;
        match &self.schema {
            Some(schema) => write!(f, "?schema={schema}"),
            None => Ok(()),
        }
    }
}

/// Whether `name` is a PostgreSQL variable that is read only from the environment.
pub fn is_postgres_variable(name: &str) -> bool {
    let is_about_encryption = encryption::VARIABLES.iter().any(|&(variable, _)| variable == name);
    is_about_encryption || DRIVER_VARIABLES.contains(&name)
}

fn parse(text: &str) -> anyhow::Result<Url> {
    let (_, after_scheme) = text.split_once("://").ok_or_else(|| anyhow!(ADVICE))?;
    let end = after_scheme.find(['/', '?', '#']).unwrap_or(after_scheme.len());
    let (authority, rest) = after_scheme.split_at(end);
    // An unescaped `/` or `?` ends the host early, so the rest of the password would be logged.
    ensure!(!rest.contains(['@', '#']), ADVICE);

    // A socket's URL may have no host, which the URL parser refuses, so one is filled in.
    let (login, place) = authority.split_at(authority.rfind('@').map_or(0, |at| at + 1));
    let lacks_host = !authority.is_empty() && (place.is_empty() || place.starts_with(':'));
    let stand_in = if lacks_host { "localhost" } else { "" };
    let mut url = Url::parse(&format!("postgres://{login}{stand_in}{place}{rest}"))
        .map_err(|_| anyhow!(ADVICE))?;
    if lacks_host && !url.query_pairs().any(|(name, _)| name == "host") {
        let defaults = PgConnectOptions::new_without_pgpass();
        url.query_pairs_mut().append_pair("host", defaults.get_host());
    }
    ensure!(!hides_a_parameter(url.path()), ADVICE);
    Ok(url)
}

/// Whether `value` contains another parameter, joined on by mistake with `?` or `;`. That would
/// hide a request for TLS, or log a password.
fn hides_a_parameter(value: &str) -> bool {
    let mut before_equals = value.split('=').rev().skip(1);
    before_equals.any(|text| {
        let name = text.rsplit(['?', '&', ';', ' ']).next().unwrap_or(text);
        encryption::is_tls_parameter(&normalise(name)) || normalise(name) == "password"
    })
}

/// Ignores case, `-` and `_`, since drivers spell their parameters differently.
fn normalise(name: &str) -> String {
    name.trim().to_ascii_lowercase().replace(['-', '_'], "")
}

/// The first schema of a search path, which is where tables are created.
fn first_schema(path: &str) -> anyhow::Result<String> {
    let name = path.split(',').next().unwrap_or(path).trim().trim_matches('"');
    let is_name = name.chars().all(|letter| letter.is_alphanumeric() || "_- ".contains(letter));
    ensure!(
        is_name && (1..=MAX_NAME_BYTES).contains(&name.len()),
        "a schema's name is 1 to {MAX_NAME_BYTES} letters, digits, spaces, _ or -"
    );
    Ok(name.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(url: &str) -> anyhow::Result<PostgresAddress> {
        PostgresAddress::read(url, None, |_| None)
    }

    fn mode(address: anyhow::Result<PostgresAddress>) -> String {
        format!("{:?}", address.unwrap().options.get_ssl_mode())
    }

    #[test]
    fn a_call_for_tls_is_obeyed_in_any_spelling_and_the_strictest_counts() {
        for (query, wanted) in [
            ("", "Prefer"),
            ("ssl=false&channel_binding=disable&gssencmode=prefer&sslsni=1", "Prefer"),
            ("sslmode=disable", "Disable"),
            ("ssl", "Require"),
            ("ssl=true", "Require"),
            ("SSL=1", "Require"),
            ("requiressl=1", "Require"),
            ("useSSL=True", "Require"),
            ("sslMode=REQUIRE", "Require"),
            ("ssl-mode=required", "Require"),
            ("sslmode=no-verify", "Require"),
            ("Channel_Binding=Require", "Require"),
            ("sslmode=disable&ssl=true", "Require"),
            ("sslmode=require&sslmode=prefer", "Require"),
            ("sslmode=require&sslrootcert=Cargo.toml", "VerifyCa"),
            ("sslmode=verify-full&channel_binding=require", "VerifyFull"),
            ("sslrootcert=system", "VerifyFull"),
            ("sslaccept=strict", "VerifyFull"),
        ] {
            assert_eq!(mode(read(&format!("postgres://db/games?{query}"))), wanted, "{query}");
        }
    }

    #[test]
    fn a_call_for_encryption_that_cannot_be_obeyed_is_refused() {
        for (rest, cause) in [
            ("?gssencmode=require", "gssencmode asks"),
            ("?GssEncMode=REQUIRE", "gssencmode asks"),
            ("?sslmode=requir", "sslmode asks"),
            ("?ssl_min_protocol_version=TLSv1.3", "sslminprotocolversion asks"),
            ("?sslcrl=revoked.pem", "sslcrl asks"),
            ("?a=1&amp;sslmode=require", "amp;sslmode asks"),
            ("?sslrootcert=missing.pem", "the file of sslrootcert"),
            ("?a=1?sslmode=require", "must be like"),
            ("?user=bot;ssl=true", "must be like"),
            ("?a=1#&sslmode=require", "must be like"),
            ("&sslmode=require", "must be like"),
        ] {
            let error = read(&format!("postgres://db/games{rest}")).err().expect(rest);
            assert!(error.to_string().contains(cause), "{rest}: {error}");
        }
    }

    #[test]
    fn a_variable_stands_in_for_a_parameter_that_the_url_lacks() {
        let with = |query: &str, set: &str, value: &str| {
            let variable = |name: &str| (name == set).then(|| value.to_owned());
            PostgresAddress::read(&format!("postgres://db/games?{query}"), None, variable)
        };
        assert_eq!(mode(with("", "PGSSLMODE", "no-verify")), "Require");
        assert_eq!(mode(with("", "PGCHANNELBINDING", "require")), "Require");
        assert_eq!(mode(with("ssl=true", "PGSSLMODE", "verify-full")), "VerifyFull");
        assert_eq!(mode(with("sslmode=disable", "PGSSLMODE", "require")), "Disable");
        assert!(with("", "PGSSLMODE", "requir").is_err());
    }

    #[test]
    fn sockets_and_schemas_are_found() {
        for (url, shown) in [
            ("postgres:///games?host=/run/pg&port=7", "/run/pg:7/games"),
            ("postgres://bot@/games?host=/run/pg&port=7", "/run/pg:7/games"),
            ("postgres://bot:pw@:7/games?host=db", "db:7/games"),
            ("postgres://bot@%2Frun%2Fpg:7", "/run/pg:7/bot"),
            ("POSTGRES://db:7/games?schema=One&connection_limit=1", "db:7/games?schema=One"),
            ("postgres://db:7/games?search_path=two,public", "db:7/games?schema=two"),
        ] {
            assert_eq!(read(url).unwrap().to_string(), format!("postgres://{shown}"));
        }
        assert!(read("postgres://db/games?schema=").is_err());
    }

    #[test]
    fn the_default_password_is_only_for_a_url_that_has_none() {
        for (url, password) in [
            ("postgres://ann@db/games?sslmode=require", "default"),
            ("postgres://ann:own@db/games", "own"),
            ("postgres://db/games?password=own", "own"),
        ] {
            let address = PostgresAddress::read(url, Some("default"), |_| None).unwrap();
            assert_eq!(address.options.to_url_lossy().password(), Some(password));
        }
    }
}
