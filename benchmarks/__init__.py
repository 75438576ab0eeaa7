"""What the product promises under faults and load, measured on real processes."""
