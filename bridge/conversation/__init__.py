"""Reading what people write, and answering them."""
