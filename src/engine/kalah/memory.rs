//! Huge pages and prefetching, which speed up large tables. This is the crate's only `unsafe`.

#![allow(unsafe_code)]

use bytemuck::Zeroable;

/// A vector of `len` zeros, on huge pages where the system offers them. The system hands over each
/// page only when it is first used.
pub fn large_table<T: Zeroable>(len: usize) -> Vec<T> {
    let table = bytemuck::zeroed_vec(len);
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(&table);
    table
}

/// Lookups are scattered, so with small pages most of them would also miss the TLB.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages<T>(memory: &[T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = memory.as_ptr().cast::<u8>().cast_mut();
    let skipped = start.align_offset(HUGE_PAGE);
    let length = size_of_val(memory).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    // SAFETY: the range is empty or lies within `memory`, and this advice changes no contents.
    unsafe { libc::madvise(start.wrapping_add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
}

/// Starts loading `value` into the cache.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    let address: *const T = value;
    // SAFETY: a prefetch has no effect that a program can observe, and SSE is part of x86-64.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
    // SAFETY: a prefetch has no effect that a program can observe.
    #[cfg(target_arch = "aarch64")]
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
    // Other processors have no prefetch here, and would warn that `address` is unused.
    let _ = address;
}
