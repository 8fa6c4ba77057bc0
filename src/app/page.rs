//! One page of a long list.

#[derive(Debug)]
pub struct Page<T> {
    /// Pages are numbered from 0.
    pub number: u16,
    pub items: Vec<T>,
    pub has_more: bool,
}

impl<T> Page<T> {
    /// Pass more than `size` items to show that there is a next page. The extra items are dropped.
    pub fn new(number: u16, mut items: Vec<T>, size: u32) -> Self {
        let has_more = items.len() > size as usize;
        items.truncate(size as usize);
        Self { number, items, has_more }
    }

    /// Cuts a page out of `all` the items.
    pub fn of(all: Vec<T>, number: u16, size: u32) -> Self {
        let skipped = size as usize * usize::from(number);
        Self::new(number, all.into_iter().skip(skipped).collect(), size)
    }
}
