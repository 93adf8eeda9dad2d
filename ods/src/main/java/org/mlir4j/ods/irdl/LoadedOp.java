package org.mlir4j.ods.irdl;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.definition.OpCheck;
import org.mlir4j.ir.definition.OpDeclaration;
import org.mlir4j.ir.definition.TypeConstraint;
import org.mlir4j.schema.format.Field.Arity;

/**
 * The check of a loaded op. As upstream's has, it has plain attributes, no properties, and only the
 * generic form.
 */
final class LoadedOp implements OpCheck {
  private record RegionRule(
      String name, @Nullable Integer blocks, @Nullable List<Variable> arguments) {}

  private final LoadedValues operands;
  private final LoadedValues results;
  private final List<String> attributeNames;
  private final List<Variable> attributes;
  private final List<RegionRule> regions = new ArrayList<>();
  private final int variableCount;

  LoadedOp(Definition.OperationOp definition, Variables variables) {
    variableCount = variables.count();
    operands = new LoadedValues("operand", definition.part(Members.OperandsOp.class), variables);
    results = new LoadedValues("result", definition.part(Members.ResultsOp.class), variables);
    Members list = definition.part(Members.AttributesOp.class);
    attributeNames = list == null ? List.of() : list.names();
    attributes = list == null ? List.of() : variables.usedBy(list);
    list = definition.part(Members.RegionsOp.class);
    for (String name : list == null ? List.<String>of() : list.names()) {
      if (!(requireNonNull(list).operandAt(regions.size()).definingOp()
          instanceof RegionOp region)) {
        throw list.error("'%s' must be the result of an 'irdl.region'", name);
      }
      regions.add(
          new RegionRule(
              name,
              region.numberOfBlocks(),
              region.constrainedArguments() ? variables.usedBy(region) : null));
    }
  }

  OpDeclaration declare(String name) {
    return new OpDeclaration(name)
        .operand("inputs", Arity.MANY, TypeConstraint.ANY)
        .result("outputs", Arity.MANY, TypeConstraint.ANY)
        .region("bodies", Arity.MANY, 0, Integer.MAX_VALUE)
        .attach(OpCheck.class, this);
  }

  @Override
  public void check(Operation op) {
    Bindings bindings = new Bindings(variableCount);
    try {
      for (int i = 0; i < attributes.size(); i++) {
        Attribute value = op.attribute(attributeNames.get(i));
        if (value == null) {
          throw MlirException.of("it needs the attribute '%s'", attributeNames.get(i));
        }
        bindings.require(
            attributes.get(i), Variable.subject(value), "attribute", attributeNames.get(i));
      }
      operands.check(op, op.allOperands(), bindings);
      results.check(op, op.allResults(), bindings);
      if (op.regionCount() != regions.size()) {
        throw MlirException.of(
            "it needs %s region(s), but has %s", regions.size(), op.regionCount());
      }
      for (int i = 0; i < regions.size(); i++) {
        check(op.regionAt(i), regions.get(i), bindings);
      }
    } catch (MlirException e) {
      throw op.error("%s", e.diagnostic().message());
    }
  }

  private static void check(Region region, RegionRule rule, Bindings bindings) {
    Integer blocks = rule.blocks();
    if (blocks != null && region.blockCount() != blocks) {
      throw MlirException.of(
          "region '%s' needs %s block(s), but has %s", rule.name(), blocks, region.blockCount());
    }
    List<Variable> arguments = rule.arguments();
    if (arguments == null) {
      return;
    }
    List<Type> types = region.isEmpty() ? List.of() : region.entry().argumentTypes();
    if (types.size() != arguments.size()) {
      throw MlirException.of(
          "region '%s' needs %s argument(s), but has %s",
          rule.name(), arguments.size(), types.size());
    }
    for (int i = 0; i < types.size(); i++) {
      bindings.require(arguments.get(i), types.get(i), "an argument of region", rule.name());
    }
  }
}
