package dev.pagewright.databases;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.sql.DataSource;
import org.springframework.jdbc.core.ColumnMapRowMapper;
import org.springframework.jdbc.core.RowMapperResultSetExtractor;

/**
 * Stands in front of a real database, to note each statement and perhaps to give it another name.
 */
final class Recorder {
  private static final Set<Class<?>> WRAPPED =
      Set.of(
          Connection.class,
          DatabaseMetaData.class,
          PreparedStatement.class,
          ResultSet.class,
          ResultSetMetaData.class);

  final List<String> statements = new ArrayList<>();
  final List<Integer> fetchSizes = new ArrayList<>();

  /** What a method returns in the driver's place, by its name and any arguments in brackets. */
  final Map<String, Object> answers = new HashMap<>();

  /** What was set on each of the statements. */
  private final List<List<Binding>> bindings = new ArrayList<>();

  private final DataSource pool;

  private record Binding(Method setter, List<Object> arguments) {}

  Recorder(DataSource pool, String product) {
    this.pool = pool;
    if (product != null) {
      answers.put("getDatabaseProductName", product);
    }
  }

  DataSource dataSource() {
    return (DataSource) wrap(DataSource.class, pool);
  }

  void clear() {
    statements.clear();
    bindings.clear();
  }

  /** Runs a noted statement again, with its values and after some words, and returns its rows. */
  List<Map<String, Object>> replay(String words, int statement) throws Exception {
    try (Connection connection = pool.getConnection();
        PreparedStatement again = connection.prepareStatement(words + statements.get(statement))) {
      for (Binding binding : bindings.get(statement)) {
        binding.setter().invoke(again, binding.arguments().toArray());
      }
      return new RowMapperResultSetExtractor<>(new ColumnMapRowMapper())
          .extractData(again.executeQuery());
    }
  }

  private Object wrap(Class<?> type, Object target) {
    return Proxy.newProxyInstance(
        getClass().getClassLoader(),
        new Class<?>[] {type},
        (proxy, method, arguments) -> {
          if (method.getName().equals("prepareStatement")) {
            statements.add((String) arguments[0]);
            bindings.add(new ArrayList<>());
          } else if (method.getDeclaringClass() == PreparedStatement.class
              && method.getName().startsWith("set")) {
            bindings.get(bindings.size() - 1).add(new Binding(method, Arrays.asList(arguments)));
          } else if (method.getName().equals("setFetchSize")) {
            fetchSizes.add((Integer) arguments[0]);
          }
          String asked = method.getName() + (arguments == null ? "" : Arrays.toString(arguments));
          if (answers.containsKey(asked)) {
            return answers.get(asked);
          }
          try {
            Object result = method.invoke(target, arguments);
            Class<?> returned = method.getReturnType();
            return WRAPPED.contains(returned) ? wrap(returned, result) : result;
          } catch (InvocationTargetException e) {
            throw e.getCause();
          }
        });
  }
}
