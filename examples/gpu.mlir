// A hand-written kernel fills a matrix, and the schedule makes kernels of its product and its sum. Prints 524288.
!matrix = memref<128x128xf32>

func.func @main() {
  %one = arith.constant 1 : index
  %side = arith.constant 128 : index
  %zero = arith.constant 0.0 : f32
  %a = memref.alloc() : !matrix
  %square = memref.alloc() : !matrix
  %sum = memref.alloc() : memref<f32>

  // A block for each row, and a thread for each column: zeros and ones as on a chessboard.
  gpu.launch blocks(%row, %by, %bz) in (%gx = %side, %gy = %one, %gz = %one)
             threads(%column, %ty, %tz) in (%sx = %side, %sy = %one, %sz = %one) {
    %parity = affine.apply affine_map<()[i, j] -> ((i + j) mod 2)>()[%row, %column]
    %whole = arith.index_cast %parity : index to i32
    %real = arith.sitofp %whole : i32 to f32
    memref.store %real, %a[%row, %column] : !matrix
    gpu.terminator
  }

  linalg.fill ins(%zero : f32) outs(%square : !matrix)
  linalg.matmul ins(%a, %a : !matrix, !matrix) outs(%square : !matrix)
  linalg.fill ins(%zero : f32) outs(%sum : memref<f32>)
  linalg.reduce { arith.addf } ins(%square : !matrix) outs(%sum : memref<f32>) dimensions = [0, 1]

  %total = memref.load %sum[] : memref<f32>
  vector.print %total : f32
  return
}
