package com.example.model;

import java.util.List;

public abstract class ListRepository<T> {
  private final List<T> rows;

  protected ListRepository(List<T> rows) {
    this.rows = List.copyOf(rows);
  }

  public List<T> findAll(int offset, int limit) {
    return rows.stream().skip(offset).limit(limit).toList();
  }

  public long count() {
    return rows.size();
  }
}
