package org.mlir4j.ods;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Uniqued;
import org.mlir4j.ir.definition.AttributeKind;
import org.mlir4j.ir.definition.ConfinedKind;
import org.mlir4j.ir.definition.Declaration;
import org.mlir4j.ir.definition.TypeConstraint;
import org.mlir4j.ods.cpp.Term;
import org.mlir4j.ods.model.Constraint;
import org.mlir4j.ods.model.Member;
import org.mlir4j.ods.model.ParametricModel;
import org.mlir4j.schema.format.Field;

/** A model's constraints, as the verifier takes them. */
final class LoadedConstraints {
  private LoadedConstraints() {}

  static TypeConstraint ofType(Constraint constraint) {
    Verdicts verdicts = new Verdicts(constraint.test());
    ParametricModel definition = constraint.definition();
    String name = definition == null ? null : definition.name;
    Term builder = constraint.builder();
    if (builder == null) {
      return new TypeConstraint(constraint.description()) {
        @Override
        public boolean accepts(Type type) {
          return verdicts.accepts(type);
        }

        @Override
        public @Nullable String definitionName() {
          return name;
        }
      };
    }
    return new TypeConstraint.Exact(constraint.description()) {
      private @Nullable Type built;

      @Override
      public Type type(Context context) {
        Type type = built;
        if (type == null) {
          type = (Type) builder.valueFor(context);
          if (type == null) {
            throw MlirException.of("the type that is %s cannot be built", description());
          }
          built = type;
        }
        return type;
      }

      @Override
      public boolean accepts(Type type) {
        return verdicts.accepts(type);
      }

      @Override
      public @Nullable String definitionName() {
        return name;
      }
    };
  }

  static void declareProperty(Declaration<?> declaration, Member member) {
    AttributeKind<?> kind = confined(member.storage.kind(), member.constraint);
    if (member.byDefault != null) {
      declaration.property(member.name(), kind, member.byDefault);
    } else if (member.field.arity() == Field.Arity.ONE) {
      declaration.property(member.name(), kind);
    } else {
      declaration.optionalProperty(member.name(), kind);
    }
  }

  private static <T> AttributeKind<T> confined(AttributeKind<T> base, Constraint constraint) {
    Verdicts verdicts = new Verdicts(constraint.test());
    return constraint.test().isTrue()
        ? base
        : new ConfinedKind<>(base, constraint.description()) {
          @Override
          protected boolean allows(Attribute attribute) {
            return verdicts.accepts(attribute);
          }
        };
  }

  /** A test, with a few of the values that last passed it. A race only tests one again. */
  private static final class Verdicts {
    private static final int SIZE = 8;
    private final Term test;
    private final @Nullable Uniqued[] passed = new Uniqued[SIZE];

    Verdicts(Term test) {
      this.test = test;
    }

    boolean accepts(Uniqued value) {
      int slot = System.identityHashCode(value) & (SIZE - 1);
      if (passed[slot] != value) {
        if (!test.holdsOf(value)) {
          return false;
        }
        passed[slot] = value;
      }
      return true;
    }
  }
}
