package org.mlir4j.gpu.spirv.transform;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.gpu.spirv.TargetEnvironment;
import org.mlir4j.gpu.spirv.attribute.Availability;
import org.mlir4j.gpu.spirv.attribute.BuiltIn;
import org.mlir4j.gpu.spirv.attribute.Capability;
import org.mlir4j.gpu.spirv.attribute.Enumerants;
import org.mlir4j.gpu.spirv.attribute.Extension;
import org.mlir4j.gpu.spirv.attribute.LinkageAttributesAttr;
import org.mlir4j.gpu.spirv.attribute.VerCapExtAttr;
import org.mlir4j.gpu.spirv.attribute.Version;
import org.mlir4j.gpu.spirv.op.Atomics;
import org.mlir4j.gpu.spirv.op.EntryPointOp;
import org.mlir4j.gpu.spirv.op.GlobalVariableOp;
import org.mlir4j.gpu.spirv.op.Specialization;
import org.mlir4j.gpu.spirv.op.SpirvModuleOp;
import org.mlir4j.gpu.spirv.op.SpirvOp;
import org.mlir4j.gpu.spirv.type.SpirvType;
import org.mlir4j.gpu.spirv.type.TypeAvailability;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.type.FunctionType;

/** What a module requires. Where there is a choice, it takes the first that the target allows. */
public final class Requirements {
  private final TargetEnvironment target;
  private final SymbolTable symbols;
  private final Set<Capability> capabilities = new LinkedHashSet<>();
  private final Set<Extension> extensions = new LinkedHashSet<>();
  private final Set<Type> seen = new HashSet<>();
  private Version version = Version.V_1_0;

  private Requirements(SpirvModuleOp module, TargetEnvironment target) {
    this.target = target;
    symbols = new SymbolTable(module);
  }

  /** Throws, at the op that asks for it, if the target lacks something. */
  public static VerCapExtAttr of(SpirvModuleOp module, TargetEnvironment target) {
    Requirements all = new Requirements(module, target);
    module.walkPostOrder(all::add);
    module.walk(all::addUnstated);
    if (all.extensions.contains(Extension.SPV_KHR_bfloat16)) {
      all.add(module, Availability.having(Capability.BFLOAT16_TYPE_KHR));
    }
    List.copyOf(all.capabilities)
        .forEach(capability -> all.capabilities.addAll(capability.implied()));
    all.capabilities.forEach(capability -> all.addSourceOf(module, capability));
    return Spirv.verCapExtAttr(
        module.context(), all.version, List.copyOf(all.capabilities), List.copyOf(all.extensions));
  }

  private void add(Operation op) {
    if (op instanceof SpirvOp own) {
      add(op, own.availability());
    }
    for (int i = 0; i < op.operandCount(); i++) {
      add(op, op.operandAt(i).type());
    }
    for (int i = 0; i < op.resultCount(); i++) {
      add(op, op.resultAt(i).type());
    }
    if (op instanceof GlobalVariableOp variable) {
      add(op, variable.type());
    } else if (op instanceof Specialization.SpecConstant constant) {
      add(op, constant.type());
    } else if (op.has(FunctionLike.class)) {
      FunctionType type = op.as(FunctionLike.class).signature();
      type.inputs().forEach(each -> add(op, each));
      type.results().forEach(each -> add(op, each));
    }
  }

  private void add(Operation op, Type type) {
    if (seen.add(type)) {
      add(op, TypeAvailability.of(type, null));
    }
  }

  /** Adds what follows neither from an op's class and enums nor from a type. */
  private void addUnstated(Operation op) {
    if (op instanceof GlobalVariableOp variable && variable.builtIn() != null) {
      addIfLacking(
          op, Availability.of(Enumerants.named(BuiltIn.class, requireNonNull(variable.builtIn()))));
    } else if (op instanceof Atomics.Atomic
        && SpirvType.isInteger(op.resultAt(0).type())
        && op.resultAt(0).type().bitWidth() == Long.SIZE) {
      add(op, Availability.having(Capability.INT64_ATOMICS));
    } else if (op instanceof EntryPointOp entry
        && entry.variables().stream()
            .anyMatch(name ->
                symbols.lookUp(name.leaf()) instanceof GlobalVariableOp variable
                    && !EntryPoints.isInputOrOutput(variable))) {
      require(op, Version.V_1_4);
    }
    if (op.definition().isSymbol()
        && op.attribute("linkage_attributes") instanceof LinkageAttributesAttr linkage) {
      add(op, Availability.of(linkage.linkageType()));
    }
    if (op.hasDiscardableAttributes()
        && !version.isAtLeast(Version.V_1_4)
        && (op.attribute("no_signed_wrap") != null || op.attribute("no_unsigned_wrap") != null)) {
      extensions.add(
          choose(op, List.of(Extension.SPV_KHR_no_integer_wrap_decoration), target::allows));
    }
  }

  private void addIfLacking(Operation op, Availability asked) {
    if (!asked.capabilities().stream()
        .allMatch(choices -> choices.stream().anyMatch(capabilities::contains))) {
      add(op, asked);
    }
  }

  private void add(Operation op, Availability asked) {
    if (asked.isAlways()) {
      return;
    }
    require(op, asked.minimum());
    asked.extensions().forEach(choices -> extensions.add(choose(op, choices, target::allows)));
    asked.capabilities().forEach(choices -> capabilities.add(choose(op, choices, target::allows)));
  }

  /** Adds the version or the extension that brings a capability. */
  private void addSourceOf(Operation module, Capability capability) {
    Availability source = Availability.of(capability);
    require(module, source.minimum());
    for (List<Extension> choices : source.extensions()) {
      if (choices.stream().noneMatch(each -> extensions.contains(each) || each.isPartOf(version))) {
        choices.stream().filter(target::allows).findFirst().ifPresent(extensions::add);
      }
    }
  }

  private void require(Operation op, Version least) {
    if (!target.version().isAtLeast(least)) {
      throw op.error("it needs SPIR-V %s, but the target has %s", least, target.version());
    }
    version = version.max(least);
  }

  private static <E> E choose(Operation op, List<E> choices, Predicate<E> allowed) {
    for (E choice : choices) {
      if (allowed.test(choice)) {
        return choice;
      }
    }
    throw op.error("it needs one of %s, and the target has none", choices);
  }
}
