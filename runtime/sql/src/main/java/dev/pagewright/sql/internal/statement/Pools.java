package dev.pagewright.sql.internal.statement;

import java.util.regex.Pattern;
import javax.sql.DataSource;

/** The data sources that are known to give every tool of a call the same database and role. */
final class Pools {
  private static final Pattern KNOWN =
      Pattern.compile(
          "(com\\.zaxxer\\.hikari|org\\.apache\\.(commons\\.dbcp2|tomcat\\.jdbc|tomcat\\.dbcp)"
              + "|com\\.mchange|io\\.agroal|oracle\\.ucp|com\\.alibaba\\.druid\\.pool(?!\\.ha)"
              + "|org\\.(h2|postgresql|mariadb|sqlite)|com\\.mysql)\\..*");

  private Pools() {}

  /** Goes by whose code gives the connection, since a wrapper or a subclass may choose another. */
  static boolean hasOneTarget(DataSource source) {
    try {
      Class<?> giver = source.getClass().getMethod("getConnection").getDeclaringClass();
      return KNOWN.matcher(giver.getName()).matches();
    } catch (NoSuchMethodException e) {
      throw new IllegalStateException(e);
    }
  }
}
