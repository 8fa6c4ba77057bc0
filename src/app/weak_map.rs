//! A map whose values live only while someone holds them, for locks and limits by key.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;

pub struct WeakMap<K, V>(Mutex<HashMap<K, Weak<V>>>);

impl<K, V> Default for WeakMap<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + Hash, V> WeakMap<K, V> {
    pub fn get_or_insert_with(&self, key: K, new: impl FnOnce() -> V) -> Arc<V> {
        let mut map = self.0.lock();
        if let Some(in_use) = map.get(&key).and_then(Weak::upgrade) {
            return in_use;
        }
        // Remove unused values before the map reallocates.
        if map.len() == map.capacity() {
            map.retain(|_, value| value.strong_count() > 0);
        }
        let value = Arc::new(new());
        map.insert(key, Arc::downgrade(&value));
        value
    }
}
