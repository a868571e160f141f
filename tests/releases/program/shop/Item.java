package shop;

public record Item(long id, int price) {}
