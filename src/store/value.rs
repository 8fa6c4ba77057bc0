//! Values and rows that work with both SQLite and PostgreSQL.
//!
//! Only integers, reals and text are used, so a boolean is stored as 0 or 1.

use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::error::BoxDynError;
use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;
use sqlx::{Arguments, Column as _, ColumnIndex, Database, Encode, Row as _, Type, TypeInfo};

use super::{Error, Result};

/// A column's value. A null has a type too, because PostgreSQL needs one.
#[derive(Clone, Debug, PartialEq)]
pub enum DbValue {
    Integer(Option<i64>),
    Real(Option<f64>),
    Text(Option<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnKind {
    Integer,
    Real,
    Text,
}

/// A type that is held in one column.
pub trait DbType: Sized {
    const KIND: ColumnKind;
    fn encode(self) -> DbValue;
    fn decode(value: DbValue) -> std::result::Result<Self, BoxDynError>;
}

/// One row of a query's result.
pub enum DbRow {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

/// A column's name or number.
pub trait ColumnKey: ColumnIndex<SqliteRow> + ColumnIndex<PgRow> + Copy {}
impl ColumnKey for &str {}
impl ColumnKey for usize {}

pub trait FromDbRow: Sized {
    fn from_db_row(row: &DbRow) -> Result<Self>;
}

/// The values of a statement or a query, in order.
macro_rules! values {
    ($($value:expr),* $(,)?) => {
        vec![$($crate::store::value::DbType::encode($value)),*]
    };
}
pub(super) use values;

/// Values, with the names of their columns.
pub struct Columns {
    pub names: Vec<&'static str>,
    pub values: Vec<DbValue>,
}

/// [`Columns`], written like the fields of a struct.
macro_rules! columns {
    ($($name:ident $(: $value:expr)?),* $(,)?) => {
        $crate::store::value::Columns {
            names: vec![$(stringify!($name)),*],
            values: $crate::store::value::values![$(columns!(@ $name $($value)?)),*],
        }
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}
pub(super) use columns;

impl Columns {
    pub fn and(mut self, more: Self) -> Self {
        self.names.extend(more.names);
        self.values.extend(more.values);
        self
    }
}

impl ColumnKind {
    pub fn null(self) -> DbValue {
        match self {
            Self::Integer => DbValue::Integer(None),
            Self::Real => DbValue::Real(None),
            Self::Text => DbValue::Text(None),
        }
    }
}

impl DbRow {
    pub fn get<T: DbType>(&self, key: impl ColumnKey) -> Result<T> {
        T::decode(self.value(key, T::KIND)?).map_err(Error::Decode)
    }

    pub fn value(&self, key: impl ColumnKey, kind: ColumnKind) -> Result<DbValue> {
        Ok(match (self, kind) {
            (Self::Sqlite(row), ColumnKind::Integer) => DbValue::Integer(row.try_get(key)?),
            (Self::Sqlite(row), ColumnKind::Real) => DbValue::Real(row.try_get(key)?),
            (Self::Sqlite(row), ColumnKind::Text) => DbValue::Text(row.try_get(key)?),
            // A condition is 0 or 1 in SQLite, but has a type of its own in PostgreSQL.
            (Self::Postgres(row), ColumnKind::Integer)
                if row.try_column(key)?.type_info().name() == "BOOL" =>
            {
                DbValue::Integer(row.try_get::<Option<bool>, _>(key)?.map(i64::from))
            }
            (Self::Postgres(row), ColumnKind::Integer) => DbValue::Integer(row.try_get(key)?),
            (Self::Postgres(row), ColumnKind::Real) => DbValue::Real(row.try_get(key)?),
            (Self::Postgres(row), ColumnKind::Text) => DbValue::Text(row.try_get(key)?),
        })
    }
}

pub fn arguments<'a, Db: Database>(
    values: impl IntoIterator<Item = &'a DbValue>,
) -> Result<Db::Arguments>
where
    Option<i64>: for<'q> Encode<'q, Db> + Type<Db>,
    Option<f64>: for<'q> Encode<'q, Db> + Type<Db>,
    Option<String>: for<'q> Encode<'q, Db> + Type<Db>,
{
    let mut arguments = Db::Arguments::default();
    for value in values {
        let added = match value {
            DbValue::Integer(value) => arguments.add(value),
            DbValue::Real(value) => arguments.add(value),
            DbValue::Text(value) => arguments.add(value),
        };
        added.map_err(Error::Encode)?;
    }
    Ok(arguments)
}

/// Implements [`DbType`] for the types that a [`DbValue`] holds directly.
macro_rules! stored_types {
    ($($type:ty: $kind:ident),*) => {$(
        impl DbType for $type {
            const KIND: ColumnKind = ColumnKind::$kind;

            fn encode(self) -> DbValue {
                DbValue::$kind(Some(self))
            }

            fn decode(value: DbValue) -> std::result::Result<Self, BoxDynError> {
                let DbValue::$kind(Some(value)) = value else { return Err("a column is null".into()) };
                Ok(value)
            }
        }
    )*};
}

stored_types!(i64: Integer, f64: Real, String: Text);

impl<T: DbType> DbType for Option<T> {
    const KIND: ColumnKind = T::KIND;

    fn encode(self) -> DbValue {
        self.map_or(T::KIND.null(), T::encode)
    }

    fn decode(value: DbValue) -> std::result::Result<Self, BoxDynError> {
        if value == T::KIND.null() {
            return Ok(None);
        }
        T::decode(value).map(Some)
    }
}

/// A value that is held as JSON text.
pub struct JsonText<T>(pub T);

impl<T: Serialize + DeserializeOwned> DbType for JsonText<T> {
    const KIND: ColumnKind = ColumnKind::Text;

    fn encode(self) -> DbValue {
        let text = serde_json::to_string(&self.0).expect("stored data has only strings for keys");
        DbValue::Text(Some(text))
    }

    fn decode(value: DbValue) -> std::result::Result<Self, BoxDynError> {
        Ok(Self(serde_json::from_str(&String::decode(value)?)?))
    }
}

impl<T: DbType> FromDbRow for T {
    fn from_db_row(row: &DbRow) -> Result<Self> {
        row.get(0)
    }
}

/// Lets a row be read as a tuple of its columns, in order.
macro_rules! tuples {
    ($(($($type:ident $index:literal),*)),*) => {$(
        impl<$($type: DbType),*> FromDbRow for ($($type,)*) {
            fn from_db_row(row: &DbRow) -> Result<Self> {
                Ok(($(row.get::<$type>($index)?,)*))
            }
        }
    )*};
}

tuples!((A 0, B 1), (A 0, B 1, C 2), (A 0, B 1, C 2, D 3));

/// Declares a struct whose fields are read from the columns of the same names.
macro_rules! row_struct {
    ($(#[$meta:meta])* $vis:vis struct $name:ident {
        $($(#[$field_meta:meta])* $field_vis:vis $field:ident: $type:ty,)*
    }) => {
        $(#[$meta])* $vis struct $name { $($(#[$field_meta])* $field_vis $field: $type,)* }

        impl $crate::store::value::FromDbRow for $name {
            fn from_db_row(row: &$crate::store::value::DbRow) -> $crate::store::Result<Self> {
                Ok(Self { $($field: row.get(stringify!($field))?,)* })
            }
        }
    };
}
pub(super) use row_struct;
