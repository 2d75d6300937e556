"""What runs the use cases: transactions, queues, time and housekeeping."""
