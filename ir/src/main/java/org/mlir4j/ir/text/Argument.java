package org.mlir4j.ir.text;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.NamedAttribute;

/**
 * An argument of a region's first block that an op's own syntax declares. {@link OpParser#argument}
 * reads one.
 */
public final class Argument {
  final ValueName name;
  final Type type;
  final List<NamedAttribute> attributes;
  final @Nullable TrailingLocation location;

  Argument(
      ValueName name,
      Type type,
      List<NamedAttribute> attributes,
      @Nullable TrailingLocation location) {
    this.name = name;
    this.type = type;
    this.attributes = attributes;
    this.location = location;
  }

  /** The argument's type. */
  public Type type() {
    return type;
  }

  /** This argument with a type that was read later. */
  public Argument withType(Type other) {
    return new Argument(name, other, attributes, location);
  }

  /** Each argument with the type at its position. There must be as many types. */
  public static List<Argument> withTypes(List<Argument> arguments, List<? extends Type> types) {
    if (arguments.size() != types.size()) {
      throw MlirException.of(
          "there are %s type(s) for %s argument(s)", types.size(), arguments.size());
    }
    List<Argument> typed = new ArrayList<>();
    for (int i = 0; i < types.size(); i++) {
      typed.add(arguments.get(i).withType(types.get(i)));
    }
    return typed;
  }

  /** The attributes that were written after its type. */
  public List<NamedAttribute> attributes() {
    return attributes;
  }
}
