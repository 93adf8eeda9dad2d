package org.mlir4j.ir.type;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.Printer;

/** {@code tuple<i32, f32>}. */
public final class TupleType extends Type {
  private static final int LONGEST_IN_PLACE = 16;

  private final List<Type> members;

  private TupleType(Context context, List<Type> members) {
    super(context, members);
    this.members = members;
  }

  /** The type. */
  public static TupleType get(Context context, List<? extends Type> members) {
    return context.unique(new TupleType(context, List.copyOf(members)));
  }

  /** The type of each member. */
  public List<Type> members() {
    return members;
  }

  @Override
  public @Nullable String alias() {
    return members.size() > LONGEST_IN_PLACE ? "tuple" : null;
  }

  @Override
  public void printInFull(Printer printer) {
    printer.print("tuple<").printSeparated(members).print('>');
  }
}
