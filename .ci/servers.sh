# Starts database servers on loopback. Source it after common.sh; they stop at exit.

servers=$(mktemp -d)
chmod 755 "$servers"
started_servers=()

stop_servers() {
  [[ ! -f $servers/postgres/postmaster.pid ]] || as_database_user pg_ctl stop --silent --mode=fast
  if ((${#started_servers[@]})); then
    kill -KILL "${started_servers[@]}" 2>/dev/null || true
    wait "${started_servers[@]}" 2>/dev/null || true
  fi
  rm -rf "$servers" "${scratch:?}"
}
trap stop_servers EXIT

free_port() {
  use_conda nodejs 22
  node -e 'const server = net.createServer().listen(0, "127.0.0.1", () => {
    process.stdout.write(String(server.address().port));
    server.close();
  })'
}

# await_log FILE TEXT: waits until a server has logged the text.
await_log() {
  local deadline=$((SECONDS + 300))
  until grep -qs "$2" "$1"; do
    ((SECONDS < deadline)) || fail "A server did not start: $(tail -n 30 "$1")"
    sleep 0.5
  done
}

# PostgreSQL refuses to run as root.
as_database_user() {
  if ((EUID == 0)); then
    (cd / && setpriv --reuid=nobody --regid=nogroup --clear-groups "$@")
  else
    "$@"
  fi
}

# Sets $POSTGRESQL_URL, the PG* variables, and in $POSTGRESQL_RESTART a command that restarts it.
start_postgres() {
  use_conda postgresql 18
  export PGDATA=$servers/postgres PGHOST=127.0.0.1 PGPORT PGUSER=billing
  mkdir "$PGDATA"
  ((EUID != 0)) || chown nobody "$PGDATA"
  PGPORT=$(free_port)
  # A linguistic collation, as most databases in use have.
  as_database_user initdb --username=$PGUSER --auth=trust --encoding=UTF8 --locale=C.UTF-8 \
    --locale-provider=icu --icu-locale=en --no-sync >/dev/null
  as_database_user pg_ctl start --silent --log="$PGDATA/server.log" \
    --options="-c listen_addresses=$PGHOST -c unix_socket_directories='' -c fsync=off -c max_prepared_transactions=1"
  export POSTGRESQL_URL="jdbc:postgresql://$PGHOST:$PGPORT/postgres?user=$PGUSER"
  export POSTGRESQL_RESTART
  POSTGRESQL_RESTART="$(declare -f as_database_user); as_database_user pg_ctl restart --silent --mode=fast --log=$PGDATA/server.log"
}

# serve_mysql NAME SERVER: starts MySQL or MariaDB on its folder, and sets $address.
serve_mysql() {
  local folder=$servers/$1 port
  port=$(free_port)
  echo 'CREATE DATABASE billing CHARACTER SET utf8mb4;' >"$folder.sql"
  "$2" --no-defaults --user="$(id -un)" --datadir="$folder" --bind-address=127.0.0.1 --port="$port" \
    --socket="$folder.sock" --init-file="$folder.sql" --innodb-flush-log-at-trx-commit=0 "${@:3}" \
    >"$folder.log" 2>&1 &
  started_servers+=($!)
  await_log "$folder.log" "port: $port"
  address="127.0.0.1:$port/billing?user=root"
}

# Sets $MYSQL_URL.
start_mysql() {
  use_conda mysql-server 9.6
  mysqld --no-defaults --user="$(id -un)" --datadir="$servers/mysql" --initialize-insecure 2>"$servers/mysql.log" ||
    fail "$(cat "$servers/mysql.log")"
  # On few cores, TLS and the threads of a parallel count make it slow.
  serve_mysql mysql mysqld --mysqlx=OFF --skip-log-bin --innodb-parallel-read-threads=1 --tls-version=
  export MYSQL_URL=jdbc:mysql://$address
}

# Sets $MARIADB_URL. Debian's core packages have the server, and install no service.
start_mariadb() {
  PATH=$PATH:/usr/sbin
  command -v mariadbd >/dev/null || use_debian mariadb-server-core mariadb-client-core
  mariadb-install-db --no-defaults --user="$(id -un)" --datadir="$servers/mariadb" --basedir=/usr --force \
    --auth-root-authentication-method=normal >"$servers/mariadb.log" 2>&1 || fail "$(cat "$servers/mariadb.log")"
  serve_mysql mariadb mariadbd
  export MARIADB_URL=jdbc:mariadb://$address
}

install_trino() {
  trino=${tools:?}/trino-476
  [[ ! -f $trino/.installed ]] || return 0
  rm -rf "$trino"
  mkdir -p "$trino/plugin"
  for artifact in server-core:476:tar.gz memory:476:zip tpch:476:zip; do
    maven --quiet --non-recursive dependency:copy -Dartifact="io.trino:trino-$artifact" -DoutputDirectory="$scratch/trino"
  done
  tar --extract --file "$scratch"/trino/*.tar.gz --directory "$trino" --strip-components=1
  for plugin in "$scratch"/trino/*.zip; do
    (cd "$trino/plugin" && jar --extract --file "$plugin")
  done
  touch "$trino/.installed"
}

# trino_node NAME PORT COORDINATOR_PORT [JVM_OPTION]...
trino_node() {
  local folder=$servers/$1
  mkdir -p "$folder/catalog"
  echo connector.name=memory >"$folder/catalog/memory.properties"
  printf '%s\n' connector.name=tpch tpch.double-type-mapping=DECIMAL tpch.column-naming=STANDARD >"$folder/catalog/tpch.properties"
  cat >"$folder/config.properties" <<END
node.environment=test
node.id=$1
node.bind-ip=127.0.0.1
node.internal-address=127.0.0.1
coordinator=$([[ $2 == "$3" ]] && echo true || echo false)
http-server.http.port=$2
http-server.log.enabled=false
discovery.uri=http://127.0.0.1:$3
plugin.dir=$trino/plugin
catalog.config-dir=$folder/catalog
# Trino goes over all that it remembers again and again, and the tests make thousands of queries.
query.min-expire-age=30s
task.info.max-age=30s
task.per-operator-cpu-timer-enabled=false
task.cpu-timer-enabled=false
END
  [[ $2 != "$3" ]] || echo node-scheduler.include-coordinator=false >>"$folder/config.properties"
  (cd "$folder" && exec "${java_25:?}/bin/java" -Xmx1G -XX:+UseSerialGC "${@:4}" --add-modules=jdk.incubator.vector \
    --enable-native-access=ALL-UNNAMED -Djdk.attach.allowAttachSelf=true -Dconfig=config.properties \
    -cp "$trino/lib/*" io.trino.server.TrinoServer >"$folder.log" 2>&1) &
  started_servers+=($!)
}

# Starts a coordinator and a worker, and sets $TRINO_URL.
start_trino() {
  install_trino
  find_java_25
  local port
  port=$(free_port)
  # The optimising compiler pays only on the worker, which generates the tables of TPC-H.
  trino_node coordinator "$port" "$port" -XX:TieredStopAtLevel=1
  trino_node worker "$(free_port)" "$port"
  await_log "$servers/coordinator.log" 'SERVER STARTED'
  await_log "$servers/worker.log" 'SERVER STARTED'
  export TRINO_URL="jdbc:trino://127.0.0.1:$port/memory/default?user=test&explicitPrepare=false"
}
