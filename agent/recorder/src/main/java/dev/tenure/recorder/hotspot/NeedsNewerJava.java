package dev.tenure.recorder.hotspot;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Uses an API that Java 8 lacks. Its callers check for that API before they load the class. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface NeedsNewerJava {}
