// Times structured ops on a device. Each line is the best of 5 runs of 10 calls, in GB/s read and written, or in GFLOP/s.
!square = memref<8192x8192xf32>
!quarter = memref<4096x4096xf32>
!any = memref<?x?xf32, strided<[?, 1]>>
!row = memref<8192xf32, strided<[1]>>
!kernel = (!square, !square, !square) -> ()
#both = affine_map<(i, j) -> (i, j)>

func.func private @rtclock() -> f64

func.func private @corner(%a: !square, %n: index) -> !any {
  %view = memref.reinterpret_cast %a to offset: [0], sizes: [%n, %n], strides: [%n, 1] : !square to !any
  return %view : !any
}

func.func private @add(%a: !square, %b: !square, %c: !square) {
  linalg.add ins(%a, %b : !square, !square) outs(%c : !square)
  return
}

func.func private @tanh(%a: !square, %b: !square, %c: !square) {
  linalg.tanh ins(%a : !square) outs(%c : !square)
  return
}

func.func private @add_rows(%a: !square, %b: !square, %c: !square) {
  %row = memref.subview %b[0, 0][1, 8192][1, 1] : !square to !row
  linalg.generic {indexing_maps = [#both, affine_map<(i, j) -> (j)>, #both], iterator_types = ["parallel", "parallel"]}
      ins(%a, %row : !square, !row) outs(%c : !square) {
  ^bb0(%x: f32, %y: f32, %z: f32):
    %sum = arith.addf %x, %y : f32
    linalg.yield %sum : f32
  }
  return
}

func.func private @transpose(%a: !square, %b: !square, %c: !square) {
  linalg.transpose ins(%a : !square) outs(%c : !square) permutation = [1, 0]
  return
}

func.func private @sum(%a: !square, %b: !square, %c: !square) {
  %one = memref.subview %c[0, 0][1, 1][1, 1] : !square to memref<f32, strided<[]>>
  linalg.reduce { arith.addf } ins(%a : !square) outs(%one : memref<f32, strided<[]>>) dimensions = [0, 1]
  return
}

func.func private @row_sums(%a: !square, %b: !square, %c: !square) {
  %row = memref.subview %c[0, 0][1, 8192][1, 1] : !square to !row
  linalg.reduce { arith.addf } ins(%a : !square) outs(%row : !row) dimensions = [1]
  return
}

func.func private @column_sums(%a: !square, %b: !square, %c: !square) {
  %row = memref.subview %c[0, 0][1, 8192][1, 1] : !square to !row
  linalg.reduce { arith.addf } ins(%a : !square) outs(%row : !row) dimensions = [0]
  return
}

func.func private @matmul_4096(%a: !square, %b: !square, %c: !square) {
  %x = memref.reinterpret_cast %a to offset: [0], sizes: [4096, 4096], strides: [4096, 1] : !square to !quarter
  %y = memref.reinterpret_cast %b to offset: [0], sizes: [4096, 4096], strides: [4096, 1] : !square to !quarter
  %z = memref.reinterpret_cast %c to offset: [0], sizes: [4096, 4096], strides: [4096, 1] : !square to !quarter
  linalg.matmul ins(%x, %y : !quarter, !quarter) outs(%z : !quarter)
  return
}

func.func private @matmul_4001(%a: !square, %b: !square, %c: !square) {
  %n = arith.constant 4001 : index
  %x = call @corner(%a, %n) : (!square, index) -> !any
  %y = call @corner(%b, %n) : (!square, index) -> !any
  %z = call @corner(%c, %n) : (!square, index) -> !any
  linalg.matmul ins(%x, %y : !any, !any) outs(%z : !any)
  return
}

func.func private @time(%kernel: !kernel, %work: f64, %a: !square, %b: !square, %c: !square) {
  %none = arith.constant 0.0 : f64
  %scale = arith.constant 1.0e-8 : f64
  %best = affine.for %run = 0 to 5 iter_args(%most = %none) -> f64 {
    %start = func.call @rtclock() : () -> f64
    affine.for %call = 0 to 10 {
      func.call_indirect %kernel(%a, %b, %c) : !kernel
    }
    %end = func.call @rtclock() : () -> f64
    %seconds = arith.subf %end, %start : f64
    %rate = arith.divf %work, %seconds : f64
    %more = arith.maximumf %most, %rate : f64
    affine.yield %more : f64
  }
  %scaled = arith.mulf %best, %scale : f64
  vector.print %scaled : f64
  return
}

func.func @main() {
  %a = memref.alloc() : !square
  %b = memref.alloc() : !square
  %c = memref.alloc() : !square
  linalg.generic {indexing_maps = [#both, #both], iterator_types = ["parallel", "parallel"]} outs(%a, %b : !square, !square) {
  ^bb0(%x: f32, %y: f32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %product = arith.muli %i, %j : index
    %whole = arith.index_cast %product : index to i32
    %real = arith.sitofp %whole : i32 to f32
    %sine = math.sin %real : f32
    %cosine = math.cos %real : f32
    linalg.yield %sine, %cosine : f32, f32
  }
  vector.print str "add "
  %add = func.constant @add : !kernel
  %add_work = arith.constant 805306368.0 : f64
  call @time(%add, %add_work, %a, %b, %c) : (!kernel, f64, !square, !square, !square) -> ()
  vector.print str "tanh "
  %tanh = func.constant @tanh : !kernel
  %tanh_work = arith.constant 536870912.0 : f64
  call @time(%tanh, %tanh_work, %a, %b, %c) : (!kernel, f64, !square, !square, !square) -> ()
  vector.print str "add_rows "
  %add_rows = func.constant @add_rows : !kernel
  %add_rows_work = arith.constant 536870912.0 : f64
  call @time(%add_rows, %add_rows_work, %a, %b, %c) : (!kernel, f64, !square, !square, !square) -> ()
  vector.print str "transpose "
  %transpose = func.constant @transpose : !kernel
  %transpose_work = arith.constant 536870912.0 : f64
  call @time(%transpose, %transpose_work, %a, %b, %c) : (!kernel, f64, !square, !square, !square) -> ()
  vector.print str "sum "
  %sum = func.constant @sum : !kernel
  %sum_work = arith.constant 268435456.0 : f64
  call @time(%sum, %sum_work, %a, %b, %c) : (!kernel, f64, !square, !square, !square) -> ()
  vector.print str "row_sums "
  %row_sums = func.constant @row_sums : !kernel
  %row_sums_work = arith.constant 268435456.0 : f64
  call @time(%row_sums, %row_sums_work, %a, %b, %c) : (!kernel, f64, !square, !square, !square) -> ()
  vector.print str "column_sums "
  %column_sums = func.constant @column_sums : !kernel
  %column_sums_work = arith.constant 268435456.0 : f64
  call @time(%column_sums, %column_sums_work, %a, %b, %c) : (!kernel, f64, !square, !square, !square) -> ()
  vector.print str "matmul_4096 "
  %matmul_4096 = func.constant @matmul_4096 : !kernel
  %matmul_4096_work = arith.constant 137438953472.0 : f64
  call @time(%matmul_4096, %matmul_4096_work, %a, %b, %c) : (!kernel, f64, !square, !square, !square) -> ()
  vector.print str "matmul_4001 "
  %matmul_4001 = func.constant @matmul_4001 : !kernel
  %matmul_4001_work = arith.constant 128096024002.0 : f64
  call @time(%matmul_4001, %matmul_4001_work, %a, %b, %c) : (!kernel, f64, !square, !square, !square) -> ()
  return
}
