package org.mlir4j.ods.tablegen;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Spelling;
import org.mlir4j.ir.location.FileLocation;

/**
 * A record. The typed accessors throw an error at the record if a field is absent, unset or of
 * another type.
 */
public final class Def {
  private final String name;
  private final boolean anonymous;

  /** Its own, and then those of the defm statements that led to it. */
  final List<Place> places = new ArrayList<>(1);

  /** Each after its parents. */
  final Set<Template> classes = new LinkedHashSet<>();

  final Map<String, Lazy> fields = new LinkedHashMap<>();

  /** Those that are declared with the keyword {@code field}. */
  final List<String> marked = new ArrayList<>(0);

  /** Assertions and dumps, for when the fields are final. */
  final List<Runnable> afterwards = new ArrayList<>(0);

  Def(String name, boolean anonymous, Place place) {
    this.name = name;
    this.anonymous = anonymous;
    places.add(place);
  }

  /** Its name; an anonymous record has a number for one. */
  public String name() {
    return name;
  }

  /** Whether it was written without a name. */
  public boolean isAnonymous() {
    return anonymous;
  }

  /** Where it is defined. */
  public FileLocation location() {
    return places.getFirst().location();
  }

  /** The names of all its classes, each after its parents. */
  public List<String> classNames() {
    List<String> names = new ArrayList<>(classes.size());
    for (Template template : classes) {
      names.add(template.name);
    }
    return names;
  }

  /** Whether it derives from a class. */
  public boolean isA(String className) {
    for (Template template : classes) {
      if (template.name.equals(className)) {
        return true;
      }
    }
    return false;
  }

  /** Whether it has a field that is not {@code ?}. */
  public boolean has(String field) {
    return fields.containsKey(field) && get(field) != Unset.VALUE;
  }

  /**
   * A Long, a String, a List of values, or one of {@link Bits}, {@link Dag}, {@link Def} and {@link
   * Unset}.
   */
  public Object get(String field) {
    Lazy value = fields.get(field);
    if (value == null) {
      throw MlirException.of(
          "'%s' has no field '%s'%s", name, field, Spelling.hint(field, fields.keySet()));
    }
    return value.get();
  }

  private <T> T typed(String field, Function<Object, T> conversion) {
    try {
      return conversion.apply(get(field));
    } catch (MlirException e) {
      throw error("field '%s': %s", field, e.diagnostic().message());
    }
  }

  /** A field of type string or code. */
  public String string(String field) {
    return typed(field, Values::string);
  }

  /** A field of type string or code; empty if there is none, or it is unset. */
  public String text(String field) {
    return has(field) && get(field) instanceof String text ? text : "";
  }

  /** Whether it has a field of type bit that is 1. */
  public boolean isOn(String field) {
    return has(field) && flag(field);
  }

  /** A field of type int or bits. */
  public long number(String field) {
    return typed(field, Values::number);
  }

  /** A field of type bit. */
  public boolean flag(String field) {
    return number(field) != 0;
  }

  /** A field of type dag. */
  public Dag dag(String field) {
    return typed(field, Values::dag);
  }

  /** A field that is a record. */
  public Def def(String field) {
    return typed(field, Values::def);
  }

  /** A field that is a list. */
  public List<Object> list(String field) {
    return Collections.unmodifiableList(typed(field, Values::list));
  }

  /** A field that is a list of records. */
  public List<Def> defs(String field) {
    return typed(field, value -> Values.list(value).stream().map(Values::def).toList());
  }

  /** A field that is a list of strings. */
  public List<String> strings(String field) {
    return typed(field, value -> Values.list(value).stream().map(Values::string).toList());
  }

  /** An error about this record, to be thrown. */
  public MlirException error(String format, @Nullable Object... arguments) {
    return places
        .getFirst()
        .error("'%s': %s", name, MlirException.of(format, arguments).diagnostic().message());
  }

  @Override
  public String toString() {
    return name;
  }
}
