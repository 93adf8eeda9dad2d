package org.mlir4j.gpu.spirv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.mlir4j.gpu.spirv.attribute.Availability;
import org.mlir4j.gpu.spirv.attribute.BuiltIn;
import org.mlir4j.gpu.spirv.attribute.Capability;
import org.mlir4j.gpu.spirv.attribute.ExecutionMode;
import org.mlir4j.gpu.spirv.attribute.Extension;
import org.mlir4j.gpu.spirv.attribute.ImageFormat;
import org.mlir4j.gpu.spirv.attribute.LoopControl;
import org.mlir4j.gpu.spirv.attribute.StorageClass;
import org.mlir4j.gpu.spirv.attribute.TargetEnvAttr;
import org.mlir4j.gpu.spirv.attribute.Version;
import org.mlir4j.gpu.spirv.binary.SpirvBinary;
import org.mlir4j.gpu.spirv.op.SelectionOp;
import org.mlir4j.gpu.spirv.op.SpirvModuleOp;
import org.mlir4j.gpu.spirv.op.SpirvStoreOp;
import org.mlir4j.gpu.spirv.op.VariableOp;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.rewrite.pass.Pipeline;

class SpirvBinaryTest {
  private static final String HEAD =
      "spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> ";
  private final Context context = Context.create();

  private SpirvModuleOp load(String name, String pipeline) {
    ModuleOp file = context.parse(Path.of("src/test/resources/org/mlir4j/gpu/spirv", name));
    Pipeline.parse(pipeline).run(file);
    return SpirvBinary.onlyModule(file);
  }

  private byte[] kernels() {
    return SpirvBinary.write(
        load("kernels.mlir", "spirv.module(spirv-lower-abi-attrs,spirv-update-vce)"));
  }

  private SpirvModuleOp read(byte[] binary) {
    context.forgetTypeNames();
    return SpirvBinary.read(context, binary);
  }

  private byte[] write(String text) {
    return SpirvBinary.write(SpirvBinary.onlyModule(context.parse(text)));
  }

  private static IntBuffer words(byte[] binary) {
    return ByteBuffer.wrap(binary).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
  }

  private static void validate(byte[] binary) throws IOException, InterruptedException {
    Process validator;
    try {
      validator =
          new ProcessBuilder("spirv-val", "--target-env", "vulkan1.1", "-")
              .redirectErrorStream(true)
              .start();
    } catch (IOException _) {
      abort("spirv-val is not installed");
      return;
    }
    try (OutputStream input = validator.getOutputStream()) {
      input.write(binary);
    }
    assertThat(new String(validator.getInputStream().readAllBytes(), UTF_8)).isEmpty();
    assertThat(validator.waitFor()).isZero();
  }

  @Test
  void kernelsAreValidForVulkanAlsoAfterTheyAreReadBack() throws IOException, InterruptedException {
    byte[] binary = kernels();
    validate(binary);
    validate(SpirvBinary.write(read(binary)));
  }

  @Test
  void controlFlowComesBackStructured() {
    SpirvModuleOp module = read(kernels());
    assertThat(module.findAll(org.mlir4j.gpu.spirv.op.LoopOp.class))
        .hasSize(2)
        .allMatch(loop -> loop.resultCount() == 1);
    assertThat(module.findAll(SelectionOp.class))
        .hasSize(2)
        .allMatch(selection -> selection.resultCount() == 1);
  }

  @Test
  void aVariableInALoopIsInitializedInEachIteration() {
    VariableOp variable = read(kernels()).findAll(VariableOp.class).getFirst();
    assertThat(variable.initializer()).isNull();
    assertThat(variable.pointer().users()).hasSize(2).allMatch(SpirvStoreOp.class::isInstance);
  }

  @Test
  void declarationsComeBackTheSame() {
    SpirvModuleOp module = load("declarations.mlir", "");
    assertThat(read(SpirvBinary.write(module)))
        .asString()
        .isEqualToIgnoringNewLines(module.toString());
  }

  @Test
  void eitherByteOrderIsRead() {
    byte[] little = kernels();
    ByteBuffer big = ByteBuffer.allocate(little.length);
    big.asIntBuffer().put(words(little));
    assertThat(read(big.array())).hasToString(read(little).toString());
  }

  @Test
  void aDamagedBinaryIsReadOrRefused() {
    Random random = new Random(1);
    int refused = 0;
    List<byte[]> seeds = List.of(kernels(), SpirvBinary.write(load("declarations.mlir", "")));
    int trials = Integer.getInteger("mutants", 600);
    for (int trial = 0; trial < trials; trial++) {
      byte[] binary = seeds.get(trial % seeds.size()).clone();
      IntBuffer words = words(binary);
      int at = random.nextInt(words.limit());
      words.put(
          at,
          switch (random.nextInt(4)) {
            case 0 -> random.nextInt();
            case 1 -> words.get(at) + random.nextInt(7) - 3;
            case 2 -> random.nextInt(words.get(3));
            default -> words.get(random.nextInt(words.limit()));
          });
      try {
        assertThat(
                SpirvBinary.write(read(trial % 20 == 0 ? Arrays.copyOf(binary, 4 * at) : binary)))
            .isNotEmpty();
      } catch (MlirException e) {
        assertThat(e).hasNoCause();
        refused++;
      }
    }
    assertThat(refused).isBetween(trials / 4, trials - 1);
  }

  @Test
  void aHugeBoundIsRefused() {
    byte[] binary = kernels();
    words(binary).put(3, Integer.MAX_VALUE);
    assertThatThrownBy(() -> read(binary)).hasMessageContaining("claims 2147483647 ids");
  }

  @Test
  void aTypeThatDoublesOftenIsRefused() {
    ByteBuffer binary = ByteBuffer.allocate(4 * (7 + 4 * 60));
    IntBuffer words =
        binary.asIntBuffer().put(new int[] {0x07230203, 0x10000, 0, 100, 0, 2 << 16 | 20, 1});
    for (int id = 2; words.hasRemaining(); id++) {
      words.put(new int[] {4 << 16 | 30, id, id - 1, id - 1});
    }
    assertThatThrownBy(() -> read(binary.array())).hasMessageContaining("too large or too deep");
  }

  @Test
  void whatCannotBeWrittenIsNamed() {
    assertThatThrownBy(() -> write("module {}")).hasMessageContaining("no spirv.module");
    assertThatThrownBy(() -> write(HEAD + "{}\n" + HEAD + "{}"))
        .hasMessageContaining("there are 2");
    assertThatThrownBy(() -> write("spirv.module Logical GLSL450 {}"))
        .hasMessageContaining("spirv-update-vce");
    assertThatThrownBy(() ->
            write(
                HEAD
                    + "{ spirv.func @f() \"None\" { %0 = spirv.Constant dense<1> : tensor<70000xi32> : !spirv.array<70000 x i32> spirv.Return } }"))
        .hasMessageContaining("limit is 65535");
  }

  @Test
  void aTargetAllowsWhatItsListsImply() {
    TargetEnvironment target =
        new TargetEnvironment(
            (TargetEnvAttr)
                context.parseAttribute(
                    "#spirv.target_env<#spirv.vce<v1.3, [Geometry, Int64Atomics], []>, #spirv.resource_limits<>>"));
    assertThat(target.allows(Capability.MATRIX)).isTrue();
    assertThat(target.allows(Extension.SPV_KHR_16bit_storage)).isTrue();
    assertThat(target.allows(Extension.SPV_KHR_8bit_storage)).isFalse();
    assertThat(target.allows(context.i64(), StorageClass.STORAGE_BUFFER)).isTrue();
    assertThat(target.allows(context.f64(), null)).isFalse();
  }

  @Test
  void everyStatedNeedCanBeRead() {
    for (String name : context.catalog().names("op")) {
      if (name.startsWith("spirv.")) {
        assertThat(Availability.of(context.catalog().op(name).prototype().getClass()).maximum())
            .isGreaterThanOrEqualTo(Version.V_1_3);
      }
    }
    for (Enum<?>[] constants :
        List.<Enum<?>[]>of(
            Capability.values(),
            ExecutionMode.values(),
            StorageClass.values(),
            BuiltIn.values(),
            LoopControl.values(),
            ImageFormat.values())) {
      for (Enum<?> constant : constants) {
        assertThat(Availability.of(constant).extensions()).doesNotContain(List.of());
      }
    }
  }
}
