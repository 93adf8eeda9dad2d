! Compute-heavy Fortran. It prints the milliseconds that each kernel takes, and a value to compare.
module kernels
  implicit none
contains
  subroutine stencil(u, v)
    real(8), intent(in) :: u(:, :)
    real(8), intent(inout) :: v(:, :)
    integer :: i, j
    do j = 2, size(u, 2) - 1
      do i = 2, size(u, 1) - 1
        v(i, j) = 0.25d0 * (u(i - 1, j) + u(i + 1, j) + u(i, j - 1) + u(i, j + 1))
      end do
    end do
  end subroutine
  subroutine gemm(n, a, b, c)
    integer, intent(in) :: n
    real(8), intent(in) :: a(n, n), b(n, n)
    real(8), intent(inout) :: c(n, n)
    integer :: i, j, k
    do j = 1, n
      do k = 1, n
        do i = 1, n
          c(i, j) = c(i, j) + a(i, k) * b(k, j)
        end do
      end do
    end do
  end subroutine
  integer function sieve(n)
    integer, intent(in) :: n
    logical(1), allocatable :: flags(:)
    integer :: i, j
    allocate(flags(n))
    flags = .true.
    sieve = 0
    do i = 2, n
      if (flags(i)) then
        sieve = sieve + 1
        do j = 2 * i, n, i
          flags(j) = .false.
        end do
      end if
    end do
  end function
  recursive integer function fib(n) result(r)
    integer, intent(in) :: n
    if (n < 2) then
      r = n
    else
      r = fib(n - 1) + fib(n - 2)
    end if
  end function
  subroutine nbody(x, v, steps)
    real(8), intent(inout) :: x(:, :), v(:, :)
    integer, intent(in) :: steps
    real(8) :: d(3), r
    integer :: s, i, j
    do s = 1, steps
      do i = 1, size(x, 2)
        do j = 1, size(x, 2)
          d = x(:, j) - x(:, i)
          r = sum(d * d) + 0.01d0
          v(:, i) = v(:, i) + d / (r * sqrt(r)) * 1d-3
        end do
      end do
      x = x + v * 1d-3
    end do
  end subroutine
  integer function mandel(n)
    integer, intent(in) :: n
    complex(8) :: z, c
    integer :: i, j, k
    mandel = 0
    do j = 1, n
      do i = 1, n
        c = cmplx(3d0 * i / n - 2, 2d0 * j / n - 1, 8)
        z = 0
        do k = 1, 200
          z = z**2 + c
          if (z%re**2 + z%im**2 > 4) exit
        end do
        mandel = mandel + k
      end do
    end do
  end function
end module
program k
  use kernels
  implicit none
  real(8), allocatable :: u(:, :), v(:, :), w(:, :)
  integer(8) :: t0
  integer :: i, j
  allocate(u(600, 600), v(600, 600), w(600, 600))
  forall (i = 1:600, j = 1:600) u(i, j) = mod(i * j, 7)
  v = u; w = 0
  call system_clock(t0)
  do i = 1, 500
    call stencil(u, v); call stencil(v, u)
  end do
  call lap('stencil', u(300, 300))
  do i = 1, 4
    call gemm(600, u, v, w)
  end do
  call lap('gemm', w(5, 5))
  call lap('sieve', real(sieve(50000000), 8))
  call lap('fib', real(fib(40), 8))
  call nbody(u(1:3, :), v(1:3, :), 40)
  call lap('nbody', u(1, 1))
  call lap('mandel', real(mandel(1000), 8))
  do j = 1, 500
    do i = 1, 600
      w(:, i) = w(:, i) * 0.5d0 + u(:, i)
    end do
  end do
  call lap('main', w(9, 9))
contains
  subroutine lap(name, x)
    character(*) :: name
    real(8) :: x
    integer(8) :: t, rate
    call system_clock(t, rate)
    print '(a8, i6, es16.6)', name, (t - t0) * 1000 / rate, x
    t0 = t
  end subroutine
end program
