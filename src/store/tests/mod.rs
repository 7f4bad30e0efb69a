//! The store, tried on real folders.
