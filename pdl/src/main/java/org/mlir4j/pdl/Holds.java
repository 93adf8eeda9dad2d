package org.mlir4j.pdl;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.AttributeKind;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.definition.TypeConstraint;

/** The type constraints and kinds of property that pdl and pdl_interp ops share. */
public final class Holds {
  private Holds() {}

  /** The type of one kind. */
  public abstract static class Exactly extends TypeConstraint.Exact {
    private final EntityKind kind;

    Exactly(EntityKind kind) {
      super(kind.toString());
      this.kind = kind;
    }

    @Override
    public Type type(Context context) {
      return kind.type(context);
    }
  }

  /** The types of some kinds. */
  public abstract static class OneOf extends TypeConstraint {
    private final List<EntityKind> kinds;

    OneOf(EntityKind... kinds) {
      super(Arrays.stream(kinds).map(EntityKind::toString).collect(Collectors.joining(" or ")));
      this.kinds = List.of(kinds);
    }

    @Override
    public boolean accepts(Type type) {
      return type instanceof PdlType handle && kinds.contains(handle.kind());
    }
  }

  /** {@code !pdl.attribute}. */
  public static final class AnAttribute extends Exactly {
    public AnAttribute() {
      super(EntityKind.ATTRIBUTE);
    }
  }

  /** {@code !pdl.operation}. */
  public static final class AnOp extends Exactly {
    public AnOp() {
      super(EntityKind.OPERATION);
    }
  }

  /** {@code !pdl.type}. */
  public static final class AType extends Exactly {
    public AType() {
      super(EntityKind.TYPE);
    }
  }

  /** {@code !pdl.value}. */
  public static final class AValue extends Exactly {
    public AValue() {
      super(EntityKind.VALUE);
    }
  }

  /** {@code !pdl.range<operation>}. */
  public static final class Ops extends Exactly {
    public Ops() {
      super(EntityKind.OPERATIONS);
    }
  }

  /** {@code !pdl.range<type>}. */
  public static final class Types extends Exactly {
    public Types() {
      super(EntityKind.TYPES);
    }
  }

  /** {@code !pdl.range<value>}. */
  public static final class Values extends Exactly {
    public Values() {
      super(EntityKind.VALUES);
    }
  }

  /** A type or a range of them. */
  public static final class TypeOrTypes extends OneOf {
    public TypeOrTypes() {
      super(EntityKind.TYPE, EntityKind.TYPES);
    }
  }

  /** A value or a range of them. */
  public static final class ValueOrValues extends OneOf {
    public ValueOrValues() {
      super(EntityKind.VALUE, EntityKind.VALUES);
    }
  }

  /** A range of types or of values. */
  public static final class TypesOrValues extends OneOf {
    public TypesOrValues() {
      super(EntityKind.TYPES, EntityKind.VALUES);
    }
  }

  /** Any range. */
  public static final class Range extends OneOf {
    public Range() {
      super(EntityKind.ATTRIBUTES, EntityKind.OPERATIONS, EntityKind.TYPES, EntityKind.VALUES);
    }
  }

  /** An integer property that is not negative. */
  public abstract static class Natural extends As.IntegerOf<Integer> {
    Natural(TypeConstraint.Exact type) {
      super(type, "an " + type.description() + " that is not negative");
    }

    @Override
    public boolean accepts(Attribute stored) {
      return super.accepts(stored) && decode(stored) >= 0;
    }

    @Override
    public Integer decode(Attribute stored) {
      return (int) ((IntegerAttr) stored).longValue();
    }
  }

  /** A position or a count, as an {@code i32}. */
  public static final class Count extends Natural {
    public Count() {
      super(new Is.I32());
    }
  }

  /** How much a pattern is preferred, as an {@code i16}. */
  public static final class Benefit extends Natural {
    public Benefit() {
      super(
          new TypeConstraint.Exact("i16") {
            @Override
            public Type type(Context context) {
              return context.integer(16);
            }
          });
    }
  }

  /** A list of lists of types. */
  public static final class TypeLists extends AttributeKind<List<List<Type>>> {
    private final AttributeKind<List<List<Type>>> lists = listOf(listOf(ofType(Type.class)));

    public TypeLists() {
      super("a list of lists of types");
    }

    @Override
    public boolean accepts(Attribute stored) {
      return lists.accepts(stored);
    }

    @Override
    public List<List<Type>> decode(Attribute stored) {
      return lists.decode(stored);
    }

    @Override
    public Attribute encode(Context context, List<List<Type>> value) {
      return lists.encode(context, value);
    }
  }
}
