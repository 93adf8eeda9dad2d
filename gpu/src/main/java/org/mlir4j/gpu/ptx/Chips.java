package org.mlir4j.gpu.ptx;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.nvvm.Chip;
import org.mlir4j.gpu.nvvm.NvvmOp;
import org.mlir4j.gpu.nvvm.NvvmTargetAttr;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.ArrayAttr;

/** Chooses the chip and the version of PTX. */
final class Chips {
  /** The chips that are tried in turn when the module names none. */
  private static final List<Chip> USUAL =
      List.of(
          new Chip(60, ""),
          new Chip(70, ""),
          new Chip(75, ""),
          new Chip(80, ""),
          new Chip(90, ""),
          new Chip(90, "a"),
          new Chip(100, "a"));

  /** From each chip on, ten times the version of PTX that it and its instructions need. */
  private static final NavigableMap<Integer, Integer> VERSIONS =
      new TreeMap<>(
          Map.of(
              0, 64, 75, 65, 80, 70, 86, 78, 90, 81, 100, 87, 103, 88, 110, 90, 120, 87, 121, 88));

  private Chips() {}

  private static @Nullable NvvmTargetAttr attributeOf(Operation module) {
    return module.attribute("targets") instanceof ArrayAttr targets
        ? targets.elements().stream()
            .filter(NvvmTargetAttr.class::isInstance)
            .map(NvvmTargetAttr.class::cast)
            .findFirst()
            .orElse(null)
        : null;
  }

  static Chip chipOf(Operation module) {
    NvvmTargetAttr target = attributeOf(module);
    if (target == null) {
      List<NvvmOp> ops = module.findAll(NvvmOp.class);
      return USUAL.stream()
          .filter(chip -> ops.stream().allMatch(op -> has(chip, op)))
          .findFirst()
          .orElse(USUAL.getLast());
    }
    Chip chip = Chip.named(target.chip());
    if (chip == null || !target.triple().startsWith("nvptx64")) {
      throw module.error(
          "PTX is written for the triple nvptx64 and a chip such as sm_80, not for %s and %s",
          target.triple(), target.chip());
    }
    return chip;
  }

  static boolean has(Chip chip, NvvmOp op) {
    return op.runsOn(chip) && chip.version() >= op.oldestChip();
  }

  static String header(Operation module, Chip chip) {
    int version =
        Math.max(
            requireNonNull(VERSIONS.floorEntry(chip.version())).getValue(),
            chip.suffix().equals("f") ? 88 : 0);
    NvvmTargetAttr target = attributeOf(module);
    Matcher asked =
        Pattern.compile("\\+ptx(\\d{2,3})").matcher(target == null ? "" : target.features());
    version = asked.find() ? Math.max(version, Integer.parseInt(asked.group(1))) : version;
    return ".version "
        + version / 10
        + "."
        + version % 10
        + "\n.target "
        + chip
        + "\n.address_size 64\n\n";
  }
}
