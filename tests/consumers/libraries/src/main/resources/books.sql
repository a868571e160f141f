create table book (id bigint primary key, title varchar(40), price decimal(8, 2), password varchar(20));
insert into book select x, 'Book ' || x, x * 1.25, 'hunter2' from system_range(1, 25);
