create table team (id bigint primary key, name varchar);
create table ticket (id bigint primary key, owner varchar, minutes_spent int, team_id bigint);
create table note (id bigint primary key, tenant varchar);

insert into team select x, 'team-' || x from system_range(1, 4000);
insert into ticket select x, casewhen(mod(x, 2) = 1, 'first', 'second'), 2, x from system_range(1, 4000);
insert into note select x, casewhen(mod(x, 2) = 1, 'tenant-a', 'tenant-b') from system_range(1, 60);

-- A view, so that the database takes none of the heap. The rows together would overfill it.
create view reading as select x id, repeat('x', 600) || x payload from system_range(1, 500000);
