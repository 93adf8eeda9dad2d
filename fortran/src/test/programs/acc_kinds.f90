! OpenACC loops over derived types, strings and common blocks, and reductions of further kinds.
program acc_kinds
  implicit none
  type body
    real :: x(3), mass
  end type
  integer, parameter :: n = 20000
  type(body) :: bodies(n)
  character(3) :: names(n)
  integer :: i, j, k, shared(n), held, grid(100, 200), peaks(4)
  integer(1) :: mask
  integer(2) :: short
  real :: lows(3), high
  complex :: turn
  real, target :: cells(n)
  real, allocatable :: later(:)
  common /store/ shared, held
  !$acc parallel loop
  do i = 1, n
    block
      real :: r(3)
      r = [1, 2, 3] * i
      bodies(i)%x = r
    end block
    bodies(i)%mass = 2
    names(i) = achar(65 + mod(i, 26)) // 'xy'
    held = i
    shared(i) = held * 2
  end do
  print *, bodies(n)%x, names(n), sum(shared), held
  mask = -1; short = 0; lows = 1e9; high = -1e9; turn = (1, 0); peaks = -9
  !$acc parallel loop reduction(iand:mask) reduction(+:short) reduction(min:lows) reduction(max:high, peaks) &
  !$acc reduction(*:turn)
  do i = 1, n
    mask = iand(mask, int(ior(mod(i, 64), 5), 1))
    short = short + 1_2
    lows = min(lows, bodies(i)%x)
    high = max(high, -bodies(i)%x(2))
    peaks(mod(i, 3) + 1) = max(peaks(mod(i, 3) + 1), -i)
    if (i > 1) turn = turn * (0, 1)
  end do
  print *, mask, short, lows, high, peaks, nint(real(turn)), nint(aimag(turn))
  grid = 0
  !$acc parallel loop collapse(2)
  do j = 1, 200
    do i = 1, 100
      k = i * j
      do while (k > 9)
        k = k / 3
      end do
      grid(i, j) = k
    end do
  end do
  !$acc kernels
  do j = 2, 200
    do i = 1, 100
      grid(i, j) = grid(i, j) + grid(i, j - 1)
    end do
  end do
  !$acc end kernels
  print *, sum(grid), k
  !$acc parallel loop
  do i = 1, n
    k = i
    cells(i) = doubled()
  end do
  print *, cells(1), cells(n / 2), sum(int(cells))
  !$acc parallel loop private(later)
  do i = 1, 1000
    allocate(later(i))
    later = 1
    shared(i) = nint(sum(later))
    deallocate(later)
  end do
  print *, sum(shared(1:1000)), allocated(later)
contains
  real function doubled()
    doubled = 2 * k
  end function
end program
