package org.mlir4j.ods;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.DialectType;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Parametric;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.attribute.TypedAttr;
import org.mlir4j.ir.definition.AttributeKind;
import org.mlir4j.ir.definition.Declaration;
import org.mlir4j.ir.definition.OpCheck;
import org.mlir4j.ir.definition.OpDeclaration;
import org.mlir4j.ir.definition.ParametricDeclaration;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.SelfType;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.ods.gap.Supplements;
import org.mlir4j.ods.model.Member;
import org.mlir4j.ods.model.OpModel;
import org.mlir4j.ods.model.ParametricModel;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.format.Field;

/** Makes from a model the declarations that annotations would give. */
record Declarations(Supplements supplements) {
  OpDeclaration of(OpModel op) {
    OpDeclaration declaration =
        new OpDeclaration(op.name).summary(op.prose.summary()).defaultDialect(op.defaultDialect);
    for (Member member : op.members) {
      field(declaration, member);
    }
    for (Member member : op.members) {
      typeRule(declaration, member);
    }
    op.traits.forEach(declaration::trait);
    op.parents.forEach(declaration::parent);
    if (!op.implicitTerminator.isEmpty()) {
      declaration.implicitTerminator(op.implicitTerminator);
    }
    if (!op.effects.isEmpty()) {
      declaration.adapt(MemoryEffects.class, each -> new StatedEffects(each, op));
    }
    for (OpModel.Check check : op.checks) {
      declaration.attach(OpCheck.class, each -> verify(each, check));
    }
    if (op.format != null) {
      declaration.format(op.format);
    }
    for (String name : op.directives) {
      declaration.directive(name, requireNonNull(supplements.findDirective(name, Directive.class)));
    }
    supplements.applyTo(op.name, declaration);
    return declaration;
  }

  private static void field(OpDeclaration declaration, Member member) {
    Field.Arity arity = member.field.arity();
    switch (member.field.role()) {
      case OPERAND -> {
        if (arity == Field.Arity.GROUPS) {
          declaration.operandGroups(
              member.name(), LoadedConstraints.ofType(member.constraint), member.groupSizes);
        } else {
          declaration.operand(member.name(), arity, LoadedConstraints.ofType(member.constraint));
        }
      }
      case RESULT ->
          declaration.result(member.name(), arity, LoadedConstraints.ofType(member.constraint));
      case PROPERTY -> property(declaration, member);
      case REGION -> declaration.region(member.name(), arity, member.minBlocks, member.maxBlocks);
      case SUCCESSOR -> declaration.successor(member.name(), arity);
    }
    for (Effect effect : member.effects) {
      declaration.effect(member.name(), effect);
    }
  }

  private static void property(Declaration<?> declaration, Member member) {
    AttributeKind<?> kind = LoadedConstraints.confined(member.storage.kind(), member.constraint);
    if (member.byDefault != null) {
      declaration.property(member.name(), kind, member.byDefault);
    } else if (member.field.arity() == Field.Arity.ONE) {
      declaration.property(member.name(), kind);
    } else {
      declaration.optionalProperty(member.name(), kind);
    }
  }

  private static void typeRule(OpDeclaration declaration, Member member) {
    Member source = member.typeSource;
    Member.Derivation derivation = member.derivation;
    if (source != null && derivation == null) {
      declaration.typeOf(member.name(), source.name());
    } else if (source != null && derivation != null) {
      declaration.typeOf(
          member.name(),
          source.name(),
          type -> {
            if (derivation.term().valueFor(type) instanceof Type derived) {
              return derived;
            }
            throw MlirException.of("the type of '%s' cannot follow from %s", member.name(), type);
          });
    }
  }

  private static void verify(Operation op, OpModel.Check check) {
    for (Member optional : check.optionals()) {
      if (optional.field.holdsValues()
          ? optional.values(op).isEmpty()
          : op.propertyAt(optional.field.index()) == null) {
        return;
      }
    }
    if (!check.test().holdsOf(op)) {
      throw op.error("it must hold that %s", check.summary());
    }
  }

  private record StatedEffects(Operation op, OpModel model) implements MemoryEffects {
    @Override
    public List<EffectOn> memoryEffects() {
      List<EffectOn> effects = new ArrayList<>();
      for (Effect effect : model.effects) {
        effects.add(new EffectOn(effect, null));
      }
      for (Member member : model.members) {
        for (Effect effect : member.effects) {
          for (Value value : member.values(op)) {
            effects.add(new EffectOn(effect, value));
          }
        }
      }
      return effects;
    }
  }

  ParametricDeclaration of(ParametricModel definition) {
    Member selfType = definition.selfType;
    Consumer<Parametric> verifier = supplements.findVerifier(definition.spelling());
    ParametricDeclaration declaration =
        definition.isType
            ? ParametricDeclaration.type(definition.name, () -> new LoadedType(verifier))
            : ParametricDeclaration.attribute(
                definition.name,
                () ->
                    selfType == null
                        ? new LoadedAttribute(verifier)
                        : new WithType(verifier, selfType.field.index()));
    for (Member member : definition.members) {
      property(declaration, member);
    }
    for (String name : definition.directives()) {
      declaration.directive(
          name,
          Objects.requireNonNullElseGet(
              supplements.findDirective(
                  name.equals(ParametricModel.OWN_SYNTAX) ? definition.spelling() : name,
                  Directive.OfParameters.class),
              SelfType::new));
    }
    return declaration.format(definition.format);
  }

  private static final class LoadedType extends DialectType {
    private final Consumer<Parametric> verifier;

    LoadedType(Consumer<Parametric> verifier) {
      this.verifier = verifier;
    }

    @Override
    public void verifySelf() {
      verifier.accept(this);
    }
  }

  private static class LoadedAttribute extends DialectAttribute {
    private final Consumer<Parametric> verifier;

    LoadedAttribute(Consumer<Parametric> verifier) {
      this.verifier = verifier;
    }

    @Override
    public void verifySelf() {
      verifier.accept(this);
    }
  }

  /** An attribute of which one parameter is its own type. */
  private static final class WithType extends LoadedAttribute implements TypedAttr {
    private final int index;

    WithType(Consumer<Parametric> verifier, int index) {
      super(verifier);
      this.index = index;
    }

    @Override
    public Type type() {
      return ((TypeAttr) requireNonNull(parameterAt(index))).value();
    }
  }
}
