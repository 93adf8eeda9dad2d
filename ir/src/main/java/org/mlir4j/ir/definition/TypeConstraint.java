package org.mlir4j.ir.definition;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.ir.type.VectorType;

/** A set of types that an operand or a result may have. {@link Is} has the common ones. */
public abstract class TypeConstraint {
  /** Allows every type. */
  public static final TypeConstraint ANY = of(Type.class, null);

  private final String description;

  /** The description completes "the operand must be ...". */
  protected TypeConstraint(String description) {
    this.description = description;
  }

  /** Whether the type is in the set. */
  public abstract boolean accepts(Type type);

  /** What the set is, for messages. */
  public final String description() {
    return description;
  }

  /** The one kind of dialect type that this allows, if so. A format leaves that name out. */
  public @Nullable String definitionName() {
    return null;
  }

  /** Allows the types of a class, which has a name if it is a dialect's. */
  public static TypeConstraint of(Class<? extends Type> kind, @Nullable String definitionName) {
    return new TypeConstraint(definitionName != null ? "!" + definitionName : describe(kind)) {
      @Override
      public boolean accepts(Type type) {
        return kind.isInstance(type);
      }

      @Override
      public @Nullable String definitionName() {
        return definitionName;
      }
    };
  }

  static String describe(Class<?> kind) {
    String name = kind.getName().substring(kind.getName().lastIndexOf('.') + 1);
    return ("AEIO".indexOf(name.charAt(0)) >= 0 ? "an " : "a ").concat(name);
  }

  /**
   * Has one type, which formats and factories can therefore leave out. Unless overridden, it allows
   * no other.
   */
  public abstract static class Exact extends TypeConstraint {
    /** The description is the type's text. */
    protected Exact(String description) {
      super(description);
    }

    /** The one type. */
    public abstract Type type(Context context);

    @Override
    public boolean accepts(Type type) {
      return type == type(type.context());
    }
  }

  /** Allows some scalars, and vectors and tensors of them. */
  public abstract static class Like extends TypeConstraint {
    /** The description is that of the scalars. */
    protected Like(String description) {
      super(description.concat(", or a vector or tensor of that"));
    }

    /** Whether the scalar type is allowed. */
    protected abstract boolean acceptsElement(Type element);

    @Override
    public final boolean accepts(Type type) {
      return acceptsElement(
          type instanceof VectorType || type instanceof TensorType ? type.elementOrSelf() : type);
    }
  }
}
