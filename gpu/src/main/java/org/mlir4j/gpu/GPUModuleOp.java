package org.mlir4j.gpu;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.trait.GraphRegions;
import org.mlir4j.ir.trait.IsolatedFromAbove;
import org.mlir4j.ir.trait.NoRegionArguments;
import org.mlir4j.ir.trait.NoTerminator;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.trait.SymbolScope;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** Code for a device, which is compiled apart from the host's. */
@Op("gpu.module")
@Format("$sym_name (`<` $offloadingHandler^ `>`)? ($targets^)? attr-dict-with-keyword $bodyRegion")
public abstract class GPUModuleOp extends Operation
    implements IsolatedFromAbove,
        NoRegionArguments,
        SymbolScope,
        Symbol,
        GraphRegions,
        NoTerminator {
  @Property(value = As.SymbolName.class, name = "sym_name")
  public abstract String name();

  @Property
  public abstract @Nullable List<Attribute> targets();

  @Property
  public abstract @Nullable Attribute offloadingHandler();

  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region bodyRegion();

  /** Sets the devices that it is compiled for. */
  public abstract void setTargets(@Nullable List<Attribute> targets);

  /** Builds an empty one. */
  public static GPUModuleOp build(Builder builder, String name) {
    OpState state = builder.state("gpu.module").setProperty("sym_name", name);
    state.addRegion().addBlock();
    return (GPUModuleOp) builder.create(state);
  }

  /** The block that holds its functions and globals. */
  public final Block body() {
    return bodyRegion().entry();
  }

  @Override
  protected void verifySelf() {
    SelectObjectAttr.verifyHandler(this, offloadingHandler());
    List<Attribute> targets = targets();
    if (targets == null) {
      return;
    }
    if (targets.isEmpty()) {
      throw error("its list of targets cannot be empty");
    }
    for (Attribute target : targets) {
      if (!DeviceTarget.mayBe(target)) {
        throw error("%s is not a target", target);
      }
      if (target instanceof DeviceTarget device) {
        device.verifyModule(this);
      }
    }
  }

  /**
   * Adds a target to each module inside an op in whose name a regular expression is found. Says
   * whether any lacked it.
   */
  public static boolean attachTarget(Operation root, String regex, Attribute target) {
    java.util.regex.Pattern names;
    try {
      names = java.util.regex.Pattern.compile(regex);
    } catch (java.util.regex.PatternSyntaxException e) {
      throw MlirException.at(
          root.location(), "'module' must be a regular expression: %s", e.getDescription());
    }
    boolean changed = false;
    for (GPUModuleOp each : root.findAll(GPUModuleOp.class)) {
      List<Attribute> targets =
          new ArrayList<>(Objects.requireNonNullElse(each.targets(), List.of()));
      if (each != root && names.matcher(each.name()).find() && !targets.contains(target)) {
        targets.add(target);
        each.setTargets(targets);
        changed = true;
      }
    }
    return changed;
  }
}
