#all = affine_map<(i, j) -> (i, j)>

func.func @layer(%x: tensor<?x64xf32>, %w: tensor<64x64xf32>) -> tensor<?x64xf32> {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  %rows = tensor.dim %x, %c0 : tensor<?x64xf32>
  %empty = tensor.empty(%rows) : tensor<?x64xf32>
  %square = tensor.empty() : tensor<64x64xf32>
  %zeros = linalg.fill ins(%zero : f32) outs(%empty : tensor<?x64xf32>) -> tensor<?x64xf32>
  %turned = linalg.transpose ins(%w : tensor<64x64xf32>) outs(%square : tensor<64x64xf32>) permutation = [1, 0]
  %product = linalg.matmul ins(%x, %turned : tensor<?x64xf32>, tensor<64x64xf32>) outs(%zeros : tensor<?x64xf32>) -> tensor<?x64xf32>
  %sum = linalg.add ins(%product, %x : tensor<?x64xf32>, tensor<?x64xf32>) outs(%empty : tensor<?x64xf32>) -> tensor<?x64xf32>
  %bent = math.tanh %sum : tensor<?x64xf32>
  %shares = linalg.softmax dimension(1) ins(%bent : tensor<?x64xf32>) outs(%empty : tensor<?x64xf32>) -> tensor<?x64xf32>
  return %shares : tensor<?x64xf32>
}

func.func @product(%a: memref<64x64xf64>, %c: memref<64x64xf64>) {
  affine.for %i = 0 to 64 {
    affine.for %k = 0 to 64 {
      affine.for %j = 0 to 64 {
        %x = affine.load %a[%i, %k] : memref<64x64xf64>
        %y = affine.load %a[%k, %j] : memref<64x64xf64>
        %old = affine.load %c[%i, %j] : memref<64x64xf64>
        %new = math.fma %x, %y, %old : f64
        affine.store %new, %c[%i, %j] : memref<64x64xf64>
      }
    }
  }
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %empty = tensor.empty() : tensor<64x64xf32>
  %w = linalg.generic {indexing_maps = [#all], iterator_types = ["parallel", "parallel"]} outs(%empty : tensor<64x64xf32>) {
  ^bb0(%unused: f32):
    %i = linalg.index 0 : index
    %integer = arith.index_cast %i : index to i32
    %real = arith.sitofp %integer : i32 to f32
    linalg.yield %real : f32
  } -> tensor<64x64xf32>
  %first = tensor.cast %w : tensor<64x64xf32> to tensor<?x64xf32>
  %last = scf.for %round = %c0 to %c2 step %c1 iter_args(%x = %first) -> tensor<?x64xf32> {
    %y = func.call @layer(%x, %w) : (tensor<?x64xf32>, tensor<64x64xf32>) -> tensor<?x64xf32>
    scf.yield %y : tensor<?x64xf32>
  }
  %corner = tensor.extract %last[%c0, %c0] : tensor<?x64xf32>
  vector.print %corner : f32
  %a = memref.alloc() : memref<64x64xf64>
  %c = memref.alloc() : memref<64x64xf64>
  func.call @product(%a, %c) : (memref<64x64xf64>, memref<64x64xf64>) -> ()
  return
}
