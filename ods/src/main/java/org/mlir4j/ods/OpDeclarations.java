package org.mlir4j.ods;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.OpCheck;
import org.mlir4j.ir.definition.OpDeclaration;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.ods.gap.Supplements;
import org.mlir4j.ods.model.Member;
import org.mlir4j.ods.model.OpModel;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.format.Field;

/** Makes from the model of an op the declaration that annotations would give. */
record OpDeclarations(Supplements supplements) {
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
      case PROPERTY -> LoadedConstraints.declareProperty(declaration, member);
      case REGION -> declaration.region(member.name(), arity, member.minBlocks, member.maxBlocks);
      case SUCCESSOR -> declaration.successor(member.name(), arity);
    }
    for (Effect effect : member.effects) {
      declaration.effect(member.name(), effect);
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
}
