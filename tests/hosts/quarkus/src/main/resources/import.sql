insert into Book (id, title) select x, 'book-' || x from system_range(1, 5);
insert into Loan (id, reader, fee, book_id) select x, casewhen(mod(x, 2) = 1, 'first', 'second'), 0.10, mod(x, 5) + 1 from system_range(1, 5000);
