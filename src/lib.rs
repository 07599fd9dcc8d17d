//! Lints, proves and simulates dialogue packs for the Townstead Minecraft mod.
