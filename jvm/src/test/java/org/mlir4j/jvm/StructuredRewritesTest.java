package org.mlir4j.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Vectorized, padded, packed, split and decomposed ops compute every element as the original ones
 * do.
 */
class StructuredRewritesTest {
  private static final int PROGRAMS = Integer.getInteger("programs", 50);
  private static final String VECTORIZE = "vectorize %op : !op";

  @Test
  void randomChains() {
    int changed = 0;
    for (int seed = 0; seed < PROGRAMS; seed++) {
      RandomTilings chain = new RandomTilings(seed);
      String result = TilingTest.transformed(chain.program(), chain.rewriting(), seed % 2 == 0);
      changed += Stream.of("vector.", "linalg.copy", "xi1>").anyMatch(result::contains) ? 1 : 0;
    }
    assertThat(changed).isGreaterThan(PROGRAMS / 5);
  }

  @Test
  void convolutionsInOneDimension() {
    assertKeeps("conv_1d", "9", "3", "7", VECTORIZE, "vector.outerproduct");
    assertKeeps(
        "conv_1d_nwc_wcf " + window(1, 2, 3),
        "2x9x3",
        "2x3x2",
        "2x3x2",
        VECTORIZE,
        "vector.contract");
    assertKeeps(
        "conv_1d_ncw_fcw " + window(1, 1, 2),
        "2x3x6",
        "2x3x2",
        "2x2x4",
        VECTORIZE,
        "vector.contract");
    assertKeeps(
        "depthwise_conv_1d_ncw_cw " + window(1, 2, 1),
        "2x3x7",
        "3x3",
        "2x3x3",
        VECTORIZE,
        "vector.extract");
    assertKeeps(
        "pooling_nwc_max " + window(1, 3, 1),
        "2x8x3",
        "2",
        "2x3x3",
        VECTORIZE,
        "vector.insert_strided_slice");
  }

  @Test
  void convolutionsInTwoDimensions() {
    String columns = "convert_conv2d_to_img2col %op : (!op) -> (!op, !op)";
    String decompose = "decompose %op : (!op) -> !op";
    assertKeeps(
        "conv_2d_nhwc_hwcf " + window(2, 2, 2),
        "2x7x9x3",
        "2x3x3x2",
        "2x3x3x2",
        columns,
        "collapse_shape");
    assertKeeps(
        "conv_2d_nhwc_fhwc " + window(2, 1, 1),
        "1x4x5x3",
        "2x2x3x3",
        "1x3x3x2",
        columns,
        "collapse_shape");
    assertKeeps(
        "conv_2d_nchw_fchw " + window(2, 2, 1),
        "2x3x6x5",
        "2x3x2x3",
        "2x2x3x2",
        columns,
        "collapse_shape");
    assertKeeps(
        "depthwise_conv_2d_nhwc_hwc " + window(2, 2, 1),
        "1x6x5x3",
        "2x3x3",
        "1x3x2x3",
        columns,
        "batch_matvec");
    assertKeeps(
        "conv_2d_nhwc_hwcf " + window(2, 2, 1),
        "2x3x7x3",
        "1x3x3x2",
        "2x1x3x2",
        decompose,
        "conv_1d_nwc_wcf");
    assertKeeps(
        "pooling_nchw_max " + window(2, 1, 2),
        "2x3x6x1",
        "2x1",
        "2x3x4x1",
        decompose,
        "pooling_ncw_max");
    assertKeeps(
        "depthwise_conv_2d_nhwc_hwc " + window(2, 1, 1),
        "2x1x4x3",
        "1x2x3",
        "2x1x3x3",
        decompose,
        "depthwise_conv_1d_nwc_wc");
    assertKeeps("conv_2d", "1x6", "1x2", "1x5", decompose, "conv_1d");
  }

  @Test
  void products() {
    assertKeeps(
        "matmul",
        "3x6",
        "6x5",
        "3x5",
        "vectorize %op vector_sizes [4, 8, 8] {create_named_contraction} : !op",
        "vector.contract");
    assertKeeps(
        "dot", "6", "6", "", "vectorize %op {create_named_contraction} : !op", "vector.contract");
    assertKeeps(
        "matmul",
        "3x6",
        "6x5",
        "3x5",
        "pad %op pad_to_multiple_of [4, 4] {copy_back_op = \"linalg.copy\", padding_dimensions = [0, 2]} : (!op) -> (!op, !op, !op)",
        "tensor.pad");
    assertKeeps(
        "matmul",
        "3x6",
        "6x5",
        "3x5",
        "pack %op packed_sizes = [2, 0, 4] : (!op) -> !op",
        "linalg.pack");
    for (String form : List.of("use_alloc", "inner_parallel", "use_scaling_algorithm")) {
      assertKeeps(
          "matmul",
          "3x6",
          "6x5",
          "3x5",
          "split_reduction %op {split_factor = 3, insert_split_dimension = 1, "
              + form
              + "} : (!op) -> (!op, !op, !op, !op)",
          "linalg.fill");
    }
  }

  @Test
  void spareLanesNeitherDivideNorOverwrite() {
    assertKeeps("div", "3", "3", "3", "vectorize %op vector_sizes [4] : !op", "vector.mask");
    assertKeeps(
        input("a", "3x2")
            + input("b", "5x4")
            + "%out = tensor.insert_slice %a into %b[1, 1] [3, 2] [1, 1] {last} : tensor<3x2xi32> into tensor<5x4xi32>",
        "5x4",
        "vectorize %op vector_sizes [4, 4] : !op",
        "vector.mask");
  }

  @Test
  void lookups() {
    for (String place :
        List.of("%i, %j", "%one, %next", "%one, %twice", "%j, %one", "%one, %one")) {
      assertKeeps(
          input("a", "4x7")
              + input("b", "1x3")
              + """
              %one = arith.constant 1 : index
              %out = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
                  outs(%b : tensor<1x3xi32>) attrs = {last} {
              ^bb0(%old: i32):
                %i = linalg.index 0 : index
                %j = linalg.index 1 : index
                %next = arith.addi %j, %one : index
                %twice = arith.addi %j, %j : index
                %found = tensor.extract %a[PLACE] : tensor<4x7xi32>
                linalg.yield %found : i32
              } -> tensor<1x3xi32>\
              """
                  .replace("PLACE", place),
          "1x3",
          "vectorize %op vector_sizes [1, 4] {vectorize_nd_extract} : !op",
          "vector.mask");
    }
  }

  @Test
  void hoistedTransfers() {
    // The last two reach past the buffer, where each iteration reads padding anew.
    for (String step :
        List.of(
            "2 arith.addi %old, %old",
            "0 vector.shuffle %old, %old [1, 2, 3, 0]",
            "4 arith.addi %old, %old",
            "4 vector.shuffle %old, %old [1, 2, 3, 0]")) {
      String body =
          step.substring(2)
              + (step.contains("shuffle") ? " : vector<4xi32>, vector<4xi32>" : " : vector<4xi32>");
      assertKeeps(
          """
          %buffer = memref.alloc() : memref<6xi32>
          %c0 = arith.constant 0 : index
          %at = arith.constant AT : index
          %pad = arith.constant 9 : i32
          %start = arith.constant dense<[1, 2, 3, 4, 5, 6]> : vector<6xi32>
          vector.transfer_write %start, %buffer[%c0] : vector<6xi32>, memref<6xi32>
          affine.for %i = 0 to 5 {
            %old = vector.transfer_read %buffer[%at], %pad BOUNDS : memref<6xi32>, vector<4xi32>
            %new = BODY
            vector.transfer_write %new, %buffer[%at] BOUNDS : vector<4xi32>, memref<6xi32>
          }
          %out = bufferization.to_tensor %buffer restrict : memref<6xi32> to tensor<6xi32>\
          """
              .replace("AT", step.substring(0, 1))
              .replace("BODY", body)
              .replace("BOUNDS", "{in_bounds = [" + !step.startsWith("4") + "]}"),
          "6",
          "hoist_redundant_vector_transfers %main : (!op) -> !op",
          step.startsWith("4 vector") ? "to 5 {" : "iter_args");
    }
  }

  private static String window(int rank, int stride, int dilation) {
    return "strides = dense<%s> : tensor<%sxi64>, dilations = dense<%s> : tensor<%sxi64>,"
        .formatted(stride, rank, dilation, rank);
  }

  private static String type(String shape) {
    return "tensor<" + (shape.isEmpty() ? "" : shape + "x") + "i32>";
  }

  private static String input(String name, String shape) {
    int count =
        Arrays.stream(shape.split("x", -1))
            .filter(size -> !size.isEmpty())
            .mapToInt(Integer::parseInt)
            .reduce(1, (a, b) -> a * b);
    String bytes =
        new Random(name.hashCode())
            .ints(count, 1, 50)
            .mapToObj(value -> HexFormat.of().toHexDigits(Integer.reverseBytes(value)))
            .collect(Collectors.joining());
    return "%%%s = arith.constant dense<\"0x%s\"> : %s\n".formatted(name, bytes, type(shape));
  }

  /** For a named op, whose attributes may follow its name. */
  private static void assertKeeps(
      String op, String a, String b, String c, String step, String sign) {
    String[] parts = (op + " ").split(" ", 2);
    assertKeeps(
        input("a", a)
            + input("b", b)
            + input("c", c)
            + "%%out = linalg.%s {%s last} ins(%%a, %%b : %s, %s) outs(%%c : %s) -> %s"
                .formatted(parts[0], parts[1], type(a), type(b), type(c), type(c)),
        c,
        step,
        sign);
  }

  /** The step keeps {@code %out}, and leaves a sign that it applied. */
  private static void assertKeeps(String ops, String shape, String step, String sign) {
    String program =
        """
        func.func @main() {
          %s
          %%any = tensor.cast %%out : %s to tensor<*xi32>
          call @printMemrefI32(%%any) : (tensor<*xi32>) -> ()
          return
        }
        func.func private @printMemrefI32(tensor<*xi32>)\
        """
            .formatted(ops, type(shape));
    String script =
        """
        !op = !transform.any_op
        module attributes {transform.with_named_sequence} {
          transform.named_sequence @main(%%root: !op) {
            %%op = transform.structured.match attributes {last} in %%root : (!op) -> !op
            %%main = transform.structured.match attributes {sym_name = "main"} in %%root : (!op) -> !op
            transform.structured.%s
            transform.yield
          }
        }\
        """
            .formatted(step);
    assertThat(TilingTest.transformed(program, script, false)).contains(sign);
  }
}
