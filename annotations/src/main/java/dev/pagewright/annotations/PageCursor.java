package dev.pagewright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the backend's continuation token, a {@code String} that is null at the start. A parameter
 * named {@code cursor} needs no mark. The method returns a {@code CursorPage}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface PageCursor {}
